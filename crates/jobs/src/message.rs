//! What a page and a worker send each other, in postcard.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A kind of worker.
pub trait Service: 'static {
    /// The name of the page's `<meta>` element that holds the worker's address.
    const NAME: &'static str;
}

/// A request that the worker `S` answers.
pub trait Job<S: Service>: Serialize + DeserializeOwned {
    /// Tells it from the worker's other jobs.
    const NAME: &'static str;
    type Answer: Serialize + DeserializeOwned + 'static;
}

/// Declares a [`Service`] with its name, and a struct for each [`Job`], whose fields are public, with its answer.
#[macro_export]
macro_rules! jobs {
    ($vis:vis $service:ident = $name:literal; $($(#[$meta:meta])* $job:ident $fields:tt => $answer:ty),+ $(,)?) => {
        $vis struct $service;

        impl $crate::Service for $service {
            const NAME: &'static str = $name;
        }

        $(
            $crate::jobs! {
                @struct $(#[$meta])* #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
                $vis $job $fields
            }

            impl $crate::Job<$service> for $job {
                const NAME: &'static str = stringify!($job);
                type Answer = $answer;
            }
        )+
    };
    (@struct $(#[$meta:meta])* $vis:vis $job:ident($($type:ty),*)) => {
        $(#[$meta])* $vis struct $job($(pub $type),*);
    };
    (@struct $(#[$meta:meta])* $vis:vis $job:ident { $($field:ident: $type:ty),* }) => {
        $(#[$meta])* $vis struct $job { $(pub $field: $type),* }
    };
}

/// Why a job has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NotLoaded,
    /// The worker stopped during this job or an earlier one. The next job gets a new worker.
    Crashed,
    /// The job or its answer couldn't be decoded.
    Garbled,
    Cancelled,
}

/// A message from a worker. After `Ready`, each job gets any number of `Progress` and then one of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply<'a> {
    Ready,
    /// In per cent.
    Progress(u8),
    /// For [`decode`].
    Answer(#[serde(serialize_with = "as_bytes")] &'a [u8]),
    Garbled,
}

impl<'a> Reply<'a> {
    pub fn read(message: &'a [u8]) -> Self {
        postcard::from_bytes(message).unwrap_or(Self::Garbled)
    }
}

/// Serde would write a slice one byte at a time.
fn as_bytes<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// The message that asks for `job`.
pub fn encode<S: Service, J: Job<S>>(job: &J) -> Vec<u8> {
    to_bytes(&(J::NAME, job))
}

/// The job in `message`, if that is a `J`.
pub(crate) fn read_job<S: Service, J: Job<S>>(message: &[u8]) -> Option<J> {
    let (name, job) = postcard::take_from_bytes::<&str>(message).ok()?;
    (name == J::NAME).then(|| decode(job).ok())?
}

pub fn decode<T: DeserializeOwned>(answer: &[u8]) -> Result<T, Failure> {
    postcard::from_bytes(answer).or(Err(Failure::Garbled))
}

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("postcard can write every type that is sent")
}

#[cfg(test)]
mod tests {
    use super::*;

    jobs! { Calculator = "calculator"; Double(u32) => u32, Spell(u32) => String }

    #[test]
    fn a_job_is_read_only_as_its_own_type_and_only_if_it_is_whole() {
        let message = encode(&Double(300));
        assert_eq!((read_job(&message), read_job::<_, Spell>(&message)), (Some(Double(300)), None));
        assert!((0..message.len()).all(|length| read_job::<_, Double>(&message[..length]).is_none()));
    }

    #[test]
    fn a_reply_that_is_cut_is_garbled_and_no_answer() {
        let answer = to_bytes(&"many");
        let message = to_bytes(&Reply::Answer(&answer));
        assert_eq!((Reply::read(&message), decode(&answer)), (Reply::Answer(&answer), Ok(String::from("many"))));
        assert!((0..message.len()).all(|length| Reply::read(&message[..length]) == Reply::Garbled));
        assert_eq!(decode::<String>(&answer[..2]), Err(Failure::Garbled));
    }
}
