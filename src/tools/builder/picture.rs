//! The field that holds a picture: a file to carry in the study, or the name of one beside the site.

use counteroffer_study::design::Picture;
use counteroffer_study::design::shape::{Field, Text};
use leptos::prelude::*;
use web_sys::File;

use super::editor::Editor;
use super::fields::{labelled, mistakes, shown};
use super::pointers;
use crate::platform::files;
use crate::widgets::{Button, FileButton};

pub fn field(editor: Editor, field: &'static Field, pointer: &str) -> AnyView {
    let pointer = StoredValue::new(pointer.to_owned());
    let carried = Memo::new(move |_| {
        Some(editor.draft.with(|draft| shown(&pointers::get(draft, &pointer.read_value()))))
            .filter(|it| it.starts_with("data:"))
    });
    let fault = RwSignal::new(None);
    let open = move |mut chosen: Vec<File>| {
        let Some(file) = chosen.pop() else { return };
        leptos::task::spawn_local(async move {
            let source = files::read_bytes(&file).await.and_then(|bytes| source_of(&file.name(), &bytes));
            // The page may have been left, or drawn anew, while the file was read.
            let Some(pointer) = pointer.try_get_value() else { return };
            fault.set(
                source
                    .map(|source| editor.set(&pointer, source.into()))
                    .err()
                    .map(|cause| format!("{} {cause}", file.name())),
            );
        });
    };
    let content = move || match carried.get() {
        Some(source) => view! {
            <img src=source alt="The picture that the study carries" />
            <Button class="pill" on_press=move || editor.set(&pointer.get_value(), "".into())>"Take it out"</Button>
            {mistakes(editor, &pointer.get_value())}
        }
        .into_any(),
        None => untrack(|| labelled(editor, field.shape, &pointer.get_value(), "Its file", field.help, None)),
    };
    view! {
        <div class="wide picture-field">
            {content}
            <FileButton label="Open a picture".to_owned() accept="image/*" on_open=Callback::new(open) />
            {move || fault.get().map(|cause| view! { <p class="cause" role="alert">{cause}</p> })}
        </div>
    }
    .into_any()
}

/// The error completes a sentence that begins with the file's name.
fn source_of(name: &str, bytes: &[u8]) -> Result<String, String> {
    let source = Picture::carried(name, bytes).ok_or("is not a PNG, JPEG, GIF, WebP or SVG picture.")?;
    // Base64 takes four letters for three bytes.
    let most_kilobytes = Text::Picture.limit() * 3 / 4 / 1000;
    (source.len() <= Text::Picture.limit()).then_some(source).ok_or_else(|| {
        format!("is over {most_kilobytes} kB. Make it smaller, or put it beside the site and type its name here.")
    })
}
