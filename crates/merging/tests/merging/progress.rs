//! Progress and preferences.

use crate::device::{Memory, exchange};
use merging::Device;
use records::{ClaimedNames, Daily, Date, Id, Progress, Record, Tries, decode, encode};

fn claimed(device: &Memory) -> Vec<String> {
    device.progress::<ClaimedNames>().names.into_iter().filter(|(_, claim)| claim.value).map(|(name, _)| name).collect()
}

#[test]
fn names_that_were_claimed_in_settings_join_and_preferences_stay() {
    let (phone, laptop) = (Memory::default(), Memory::default());
    phone.set("own-names", "name=&name=a%26merged&name=Andr%C3%A9");
    phone.set("theme", "dark");
    laptop.set("own-names", "name=Bo&merged");
    laptop.set("theme", "light");
    laptop.set("sound", "true");
    let (joined, report) = exchange(&phone, &laptop);
    assert_eq!(claimed(&joined), ["", "André", "Bo", "a&merged"]);
    assert!(report.progress && joined.progress::<ClaimedNames>().merged.value);
    assert_eq!(["theme", "sound"].map(|name| joined.settings()[name].clone()), ["dark", "true"]);
}

#[test]
fn a_stale_tab_undoes_nothing() {
    let device = Memory::default();
    device.set("own-names", "name=Ada");
    let mut stale: ClaimedNames = device.progress();
    device.update(|claims: &mut ClaimedNames| claims.names.entry("Ada".into()).or_default().set(false, -5));
    stale.names.entry("Bo".into()).or_default().set(true, 9);
    device.apply([records::Change::join(ClaimedNames::ID, &stale)]);
    assert_eq!(claimed(&device), ["Bo"]);
}

#[test]
fn version_1_of_each_record_is_frozen() {
    fn check<R: Record + PartialEq + std::fmt::Debug>(record: R, bytes: &[u8]) {
        assert_eq!(record.write(), bytes);
        assert_eq!(decode(&encode(&record)), Ok(record));
    }
    let (mut names, mut tries) = (ClaimedNames::default(), Tries::default());
    names.names.entry("A".into()).or_default().set(true, 3);
    tries.begin(Daily::Cards(Date::new(1, 1, 8).unwrap()), Id(5), 4, &[]);
    check(names, &[1, 1, 1, b'A', 6, 1, 0, 0]);
    check(tries, &[1, 1, 1, 7, 5, 8]);
    check(records::BranchOf(Id(9)), &[1, 9]);
}
