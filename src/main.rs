use flip_and_flag::{App, platform, storage, ui};

// Much smaller than Rust's own allocator, which the first download would carry.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    platform::crash::report_panics();
    storage::connect();
    platform::scope::detach(async {
        match ui::language::load_first().await {
            Ok(()) => leptos::mount::mount_to_body(App),
            Err(_) => platform::crash::report_failed_start(),
        }
    });
}
