//! What the player sees of a panic.

/// Logs a panic, and has `boot.js` show its message and its offer to reload.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        super::events::announce("app-crashed");
    }));
}

/// Has `boot.js` say that the app failed to load.
pub fn report_failed_start() {
    super::events::announce("app-failed-to-load");
}
