use flip_and_flag::{App, platform, ui};

fn main() {
    platform::crash::report_panics();
    platform::scope::detach(async {
        match ui::language::load_first().await {
            Ok(()) => leptos::mount::mount_to_body(App),
            Err(_) => platform::crash::report_failed_start(),
        }
    });
}
