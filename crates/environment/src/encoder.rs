//! Turns one seat's view into numbers, and numbers into actions.

use counteroffer_driver::ForPrograms;
use counteroffer_engine::Millis;

use crate::{Features, Field};

/// In every game this action does nothing. It is the only one of a seat that has no move to make.
pub const WAIT: usize = 0;

pub trait Learnable: ForPrograms {
    type Encoding: Encoding<Self>;
}

/// How one game is put into numbers. Its choices are the actions after [`WAIT`], counted from 0.
pub trait Encoding<G: ForPrograms>: Send + Sync + 'static {
    /// An action that takes several steps is put together in this.
    type Draft: Default + Send;
    /// A seat that is awaited may let time pass.
    const MAY_WAIT: bool = false;

    /// Makes the smallest encoding that fits all these views.
    fn fitting(views: &[G::View]) -> Self;
    fn fits(&self, view: &G::View) -> bool;
    fn choice_names(&self) -> Vec<String>;
    /// Marks the choices of a seat that is awaited. The mask comes with none marked.
    fn allow(&self, view: &G::View, draft: &Self::Draft, mask: &mut [bool]);
    /// Takes an allowed choice. It gives the action, or `None` if it has only added to the draft.
    fn choose(&self, view: &G::View, draft: &mut Self::Draft, choice: usize) -> Option<G::Action>;
    /// Every value is from -1 to 1, and every view that fits has the same fields.
    fn observe(&self, view: &G::View, now: Millis, draft: &Self::Draft, out: &mut Features);
}

/// How far one seat has got with its next action.
pub struct Position<G: Learnable>(<G::Encoding as Encoding<G>>::Draft);

impl<G: Learnable> Default for Position<G> {
    fn default() -> Self {
        Self(Default::default())
    }
}

pub enum Chosen<A> {
    /// The action needs a further step.
    Unfinished,
    /// These actions make the seat's decision. There are none if it waits.
    Decision(Vec<A>),
}

pub struct Encoder<G: Learnable> {
    encoding: G::Encoding,
    action_names: Vec<String>,
    fields: Vec<Field>,
}

impl<G: Learnable> Encoder<G> {
    /// There must be at least one view.
    pub fn fitting(views: &[G::View]) -> Self {
        let encoding = G::Encoding::fitting(views);
        let mut fields = Vec::new();
        let out = &mut Features { values: &mut Vec::new(), filled: 0, fields: Some(&mut fields) };
        encoding.observe(&views[0], 0, &Default::default(), out);
        let action_names = ["wait".into()].into_iter().chain(encoding.choice_names()).collect();
        Self { encoding, action_names, fields }
    }

    pub fn fits(&self, view: &G::View) -> bool {
        self.encoding.fits(view)
    }

    pub fn action_names(&self) -> &[String] {
        &self.action_names
    }

    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// Adds an observation to the end of `values`.
    pub fn observe(&self, view: &G::View, now: Millis, position: &Position<G>, values: &mut Vec<f32>) {
        let filled = values.len();
        values.resize(filled + self.fields.last().map_or(0, |field| field.places.end), 0.0);
        self.encoding.observe(view, now, &position.0, &mut Features { values, filled, fields: None });
    }

    /// Writes which actions are allowed. A seat that is not being asked has no view to give here.
    pub fn allow(&self, view: Option<&G::View>, position: &Position<G>, mask: &mut Vec<bool>) {
        mask.clear();
        mask.resize(self.action_names.len(), false);
        let view = view.filter(|view| G::is_awaited(view));
        mask[WAIT] = view.is_none() || G::Encoding::MAY_WAIT;
        view.inspect(|view| self.encoding.allow(view, &position.0, &mut mask[WAIT + 1..]));
    }

    /// Takes an action that is allowed.
    pub fn choose(&self, view: &G::View, position: &mut Position<G>, action: usize) -> Chosen<G::Action> {
        let actions = match action {
            WAIT => Vec::new(),
            _ => match self.encoding.choose(view, &mut position.0, action - 1) {
                Some(action) => vec![action],
                None => return Chosen::Unfinished,
            },
        };
        *position = Position::default();
        Chosen::Decision(actions)
    }
}
