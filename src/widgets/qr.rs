//! A QR code. It is dark on white by day and by night, since not every camera reads the reverse.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn Qr(text: String, label: String) -> impl IntoView {
    let Ok(code) = QrCode::encode_text(&text, QrCodeEcc::Low) else {
        return view! { <p class="cause">{t!("too-long-for-qr")}</p> }.into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z"));
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg
            class="qr"
            viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")
            role="img"
            aria-label=label
            shape-rendering="crispEdges"
        >
            <path d=String::from_iter(dark) />
        </svg>
    }
    .into_any()
}
