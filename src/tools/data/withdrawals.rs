//! Who withdrew, and the files that hold their data.

use counteroffer_analysis::withdrawals;
use leptos::prelude::*;

use super::OpenedFiles;
use super::choices::SharedDataset;

/// Nothing shows unless somebody has withdrawn.
pub fn notice(set: SharedDataset) -> AnyView {
    let opened: OpenedFiles = expect_context();
    let notice = move || {
        let set = set.get();
        let (report, files) =
            opened.rejects.with(|rejects| (withdrawals::report(&set, rejects), withdrawals::to_delete(&set, rejects)));
        (!report.is_empty()).then(|| {
            view! {
                <div class="withdrawals" role="group" aria-label="Withdrawals">
                    {report.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
                    <p class="cause">
                        "Withdrawn data is in no table. Delete these, here and at the sink:\n"
                        {Vec::from_iter(files).join("\n")}
                    </p>
                </div>
            }
        })
    };
    notice.into_any()
}
