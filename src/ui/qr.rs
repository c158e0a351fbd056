//! A QR code, for passing a link to someone in the same room. Only for later parts.

use super::Key;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use std::fmt::Write;

/// The blank margin that scanners need, in modules.
const MARGIN: i32 = 4;

/// Black on white in every theme, since many scanners can't read the reverse. It shows nothing for a text of over
/// 2,953 bytes, which no code holds.
#[component]
pub fn Qr(text: String, label: Key) -> impl IntoView {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * MARGIN;
    let mut modules = String::new();
    for row in 0..code.size() {
        for column in (0..code.size()).filter(|&column| code.get_module(column, row)) {
            _ = write!(modules, "M{} {}h1v1h-1z", column + MARGIN, row + MARGIN);
        }
    }
    Some(view! {
        <svg class="qr" viewBox=format!("0 0 {side} {side}") role="img" aria-label=label shape-rendering="crispEdges">
            <rect width="100%" height="100%" fill="#fff" />
            <path d=modules fill="#000" />
        </svg>
    })
}
