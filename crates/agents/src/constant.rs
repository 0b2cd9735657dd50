//! Makes constant lists from other constant lists, since iterators do not run at compile time.

/// Joins a constant slice of slices into one slice. The first of them must not be empty.
macro_rules! flattened {
    ($item:ty, $lists:expr) => {{
        const LISTS: &[&[$item]] = $lists;
        &const { $crate::constant::flatten::<$item, { $crate::constant::total_length(LISTS) }>(LISTS) }
    }};
}

/// Takes one value from each item of a constant slice, which must not be empty.
macro_rules! mapped {
    ($list:expr, |$item:ident| $value:expr) => {
        &const {
            let $item = $list[0];
            let mut values = [$value; $list.len()];
            let mut index = 1;
            while index < values.len() {
                let $item = $list[index];
                values[index] = $value;
                index += 1;
            }
            values
        }
    };
}

pub(crate) use {flattened, mapped};

pub(crate) const fn total_length<T>(lists: &[&[T]]) -> usize {
    match lists {
        [] => 0,
        [first, rest @ ..] => first.len() + total_length(rest),
    }
}

pub(crate) const fn flatten<T: Copy, const LENGTH: usize>(mut lists: &[&[T]]) -> [T; LENGTH] {
    let mut all = [lists[0][0]; LENGTH];
    let mut unfilled = all.as_mut_slice();
    while let [first, rest @ ..] = lists {
        let (target, remainder) = unfilled.split_at_mut(first.len());
        target.copy_from_slice(first);
        unfilled = remainder;
        lists = rest;
    }
    all
}
