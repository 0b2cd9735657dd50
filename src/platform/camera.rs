//! Takes pictures in shades of gray with the device's camera.

use js_sys::futures::JsFuture;
use js_sys::{JSON, Promise, Uint8ClampedArray};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;

/// Wider pictures are scaled down, since reading one takes time by its area.
const MOST_WIDTH: f64 = 800.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "mediaDevices"], js_name = getUserMedia)]
    fn get_user_media(constraints: &JsValue) -> Result<Promise, JsValue>;

    type MediaStream;
    #[wasm_bindgen(method, js_name = getTracks)]
    fn tracks(this: &MediaStream) -> Vec<MediaStreamTrack>;

    type MediaStreamTrack;
    #[wasm_bindgen(method)]
    fn stop(this: &MediaStreamTrack);

    type Video;
    #[wasm_bindgen(method, setter = srcObject)]
    fn set_source(this: &Video, stream: &MediaStream);
    #[wasm_bindgen(method, getter = videoWidth)]
    fn video_width(this: &Video) -> f64;
    #[wasm_bindgen(method, getter = videoHeight)]
    fn video_height(this: &Video) -> f64;

    type Canvas;
    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &Canvas, kind: &str) -> Option<CanvasContext>;

    type CanvasContext;
    #[wasm_bindgen(method, catch, js_name = drawImage)]
    fn draw_image(this: &CanvasContext, video: &Video, x: f64, y: f64, width: f64, height: f64) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = getImageData)]
    fn image_data(this: &CanvasContext, x: f64, y: f64, width: f64, height: f64) -> Result<Pixels, JsValue>;

    type Pixels;
    #[wasm_bindgen(method, getter = data)]
    fn rgba(this: &Pixels) -> Uint8ClampedArray;
}

/// Dropping it switches the camera off.
pub struct Camera {
    stream: MediaStream,
    video: Video,
}

pub struct Picture {
    pub width: usize,
    /// The pixels go row by row.
    pub grays: Vec<u8>,
}

impl Camera {
    /// Shows the camera in a `video` element. It fails if there is none, it is refused, or the page is on `http://`.
    pub async fn open(video: JsValue) -> Option<Self> {
        let constraints = JSON::parse(r#"{ "video": { "facingMode": "environment" } }"#).ok()?;
        let stream = JsFuture::from(get_user_media(&constraints).ok()?).await.ok()?;
        let camera = Self { stream: stream.unchecked_into(), video: video.unchecked_into() };
        camera.video.set_source(&camera.stream);
        Some(camera)
    }

    /// There is no picture until the first frame has come.
    pub fn picture(&self) -> Option<Picture> {
        let scale = (MOST_WIDTH / self.video.video_width()).min(1.0);
        let width = (self.video.video_width() * scale).floor();
        let height = (self.video.video_height() * scale).floor();
        if width < 1.0 {
            return None;
        }
        let canvas = document().create_element("canvas").ok()?;
        canvas.set_attribute("width", &width.to_string()).ok()?;
        canvas.set_attribute("height", &height.to_string()).ok()?;
        let context = canvas.unchecked_ref::<Canvas>().context("2d")?;
        context.draw_image(&self.video, 0.0, 0.0, width, height).ok()?;
        let colors = context.image_data(0.0, 0.0, width, height).ok()?.rgba().to_vec();
        // Green is most of a pixel's brightness.
        Some(Picture { width: width as usize, grays: colors.into_iter().skip(1).step_by(4).collect() })
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.stream.tracks().iter().for_each(MediaStreamTrack::stop);
    }
}
