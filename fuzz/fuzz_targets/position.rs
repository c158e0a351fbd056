//! Any text, as a pasted position or a position link. One that reads must have a link that reads the same.

#![no_main]

use analysis::Diagram;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for diagram in [Diagram::from_text(text, &[]), Diagram::from_link(text)].into_iter().flatten() {
        let again = Diagram::from_link(&diagram.link()).expect("our own link reads");
        assert_eq!((again.cells(), again.link()), (diagram.cells(), diagram.link()));
    }
});
