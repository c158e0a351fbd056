fn main() {
    flip_and_flag::platform::crash::report_panics();
    leptos::mount::mount_to_body(flip_and_flag::App);
}
