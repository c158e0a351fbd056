//! The app's routes, from the one file that declares them.

pub struct Route {
    pub name: &'static str,
    /// The most bytes in Brotli, for a route that is fetched later.
    pub budget: Option<usize>,
}

macro_rules! routes {
    ($($name:ident $title:ident $when:ident($($budget:literal)?);)*) => {
        pub const ROUTES: &[Route] = &[$(Route { name: stringify!($name), budget: routes!(@budget $($budget)?) }),*];
    };
    (@budget) => { None };
    (@budget $bytes:literal) => { Some($bytes) };
}

include!("../../src/routes.rs");
