//! Reads QR codes that are held up to the camera.

use gloo_timers::future::TimeoutFuture;
use leptos::html;
use leptos::prelude::*;

use crate::platform::camera::{Camera, Picture};

const PAUSE_MS: u32 = 200;

fn texts_in(Picture { width, grays }: &Picture) -> Vec<String> {
    let mut image =
        rqrr::PreparedImage::prepare_from_greyscale(*width, grays.len() / width, |x, y| grays[y * width + x]);
    image.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect()
}

/// The camera is on for as long as this is shown. A code that stays in view is read once.
#[component]
pub fn Scanner(on_read: Callback<String>) -> impl IntoView {
    let video = NodeRef::<html::Video>::new();
    let is_refused = RwSignal::new(false);
    video.on_load(move |video| {
        leptos::task::spawn_local(async move {
            let Some(camera) = Camera::open(video.into()).await else {
                is_refused.try_set(true);
                return;
            };
            let mut latest = Vec::new();
            while !is_refused.is_disposed() {
                let texts = camera.picture().as_ref().map(texts_in).unwrap_or_default();
                texts.iter().filter(|text| !latest.contains(*text)).for_each(|text| on_read.run(text.clone()));
                if !texts.is_empty() {
                    latest = texts;
                }
                TimeoutFuture::new(PAUSE_MS).await;
            }
        });
    });
    view! {
        <video
            class="scanner"
            autoplay
            muted
            playsinline
            aria-label=t!("camera-picture")
            hidden=is_refused
            node_ref=video
        />
        {move || is_refused.get().then(|| view! {
            <p class="cause" role="alert">
                {t!("no-camera")}
            </p>
        })}
    }
}
