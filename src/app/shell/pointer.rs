//! Tells taps from swipes, pinches and the rest of a double tap.

use macroquad::math::Vec2;

use super::App;
use super::contact::{Contact, Tap};
use crate::app::action::{Action, BOARD, Layout, Play};
use crate::app::outbox::Output;
use crate::ui::input::{DOUBLE_CLICK_SECONDS, Pointer};

/// How far from its first half the second half of a double tap may land.
const DOUBLE_TAP_DRIFT: f32 = 48.0;

/// How far a tap may stray. Browsers begin to scroll at about a finger's figure.
fn leeway(pointer: Pointer) -> f32 {
    if pointer == Pointer::Mouse { 8.0 } else { 16.0 }
}

fn action_at(layout: &Layout, at: Vec2) -> Option<Action> {
    layout.control_at(at).map(|control| control.action)
}

impl App {
    /// A mouse acts at once, unless it may be starting a drag. A finger always may.
    pub(super) fn land(&mut self, pointer: Pointer, at: Vec2) {
        self.is_touched = pointer != Pointer::Mouse;
        self.contacts.retain(|contact| contact.pointer != pointer);
        if self.is_touched || self.top_layout().scroller_at(at).is_some() {
            let is_tap = self.contacts.iter().all(|contact| contact.is_tap);
            self.contacts.push(Contact { pointer, start: at, is_tap, dragged_to: None });
        } else {
            self.tap(at);
        }
    }

    pub(super) fn slide(&mut self, pointer: Pointer, to: Vec2) {
        let Some(place) = self.contacts.iter().position(|contact| contact.pointer == pointer)
        else {
            return;
        };
        let Contact { start, dragged_to, .. } = self.contacts[place];
        let travel = to - start;
        if travel.length() > leeway(pointer) {
            // One finger of a pinch may keep still.
            self.contacts.iter_mut().for_each(|contact| contact.is_tap = false);
        }
        let scrolls = self.top_layout().scroller_at(start).is_some_and(|scroller| {
            let goes_its_way = travel.y.abs() >= travel.x.abs() && scroller.can_scroll(-travel.y);
            goes_its_way || dragged_to.is_some() || pointer == Pointer::Mouse
        });
        if !scrolls || self.contacts.len() > 1 {
            self.out.outputs.push(Output::LeftToBrowser);
        } else if !self.contacts[place].is_tap {
            self.contacts[place].dragged_to = Some(to);
            self.apply(Action::Play(Play::Drag { start, from: dragged_to.unwrap_or(start), to }));
        }
    }

    pub(super) fn lift(&mut self, pointer: Pointer) {
        let place = self.contacts.iter().position(|contact| contact.pointer == pointer);
        if let Some(Contact { start, is_tap: true, .. }) = place.map(|at| self.contacts.remove(at))
        {
            self.tap(start);
        }
    }

    fn tap(&mut self, at: Vec2) {
        let layout = self.top_layout();
        if self.is_rest_of_a_double_tap(at, &layout) {
            return;
        }
        let action = match layout.control_at(at) {
            None => Some(Action::Play(Play::PressElsewhere)),
            Some(control) if control.action == BOARD => Some(Action::Play(Play::PressBoard(at))),
            Some(control) => control.enabled.then_some(control.action),
        };
        // Space repeats a step through the lesson. After any other click it works the board.
        self.focus = action_at(&layout, at).filter(|action| action.is_repeated());
        self.shows_focus = false;
        self.last_tap = Some(Tap { at, when: self.out.now, layout });
        action.into_iter().for_each(|action| self.apply(action));
        self.stop_following();
    }

    /// That must not land on what the first half brought there, nor wipe the result of it.
    fn is_rest_of_a_double_tap(&self, at: Vec2, layout: &Layout) -> bool {
        self.last_tap.as_ref().is_some_and(|last| {
            let action = action_at(layout, at);
            let is_unmeant = if action == action_at(&last.layout, last.at) {
                // On a phone, the lesson's cross stands where the button that opens it did.
                action == Some(Action::Play(Play::Lesson))
            } else {
                action != action_at(&last.layout, at)
                    || matches!(action, None | Some(Action::NewGame))
            };
            self.out.now - last.when < DOUBLE_CLICK_SECONDS
                && at.distance(last.at) < DOUBLE_TAP_DRIFT
                && is_unmeant
        })
    }
}
