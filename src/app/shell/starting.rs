//! Which game to play: the one that was saved, or a new one.

use super::{App, Sheet, short_seed};
use crate::app::action::Play;
use crate::app::dialog::{Dialog, Topic};
use crate::app::games;
use crate::app::options::{LESSON, Options, SEED};
use crate::app::outbox::Output;
use crate::app::saves::records::Records;
use crate::platform::Visit;

impl App {
    pub(super) fn arrive(&mut self, visit: &Visit) {
        // A reload asks for nothing new. The page's note says where the player was.
        let mut note = visit.note.split('\n');
        let was_showing = note.next().and_then(games::named);
        self.showing = was_showing.unwrap_or(self.showing);
        for tab in &mut self.tabs {
            let link = match note.next() {
                Some(link) => link.to_owned(),
                // A frame keeps to itself, because the next frame may have another link.
                None if visit.is_framed => String::new(),
                None => tab.usual_link(),
            };
            tab.resume(link, short_seed(&mut self.dice));
        }
        if was_showing.is_some() { self.introduce() } else { self.follow_link() }
    }

    /// What `arrive` reads after a reload. `None` while what the link asked for is not settled.
    pub(super) fn note_for_reload(&self) -> Option<String> {
        if self.topic() == Some(Topic::Link) || self.tab().is_preview {
            return None;
        }
        let mut lines = vec![self.tab().kind.name];
        for tab in &self.tabs {
            lines.push(&tab.link);
        }
        Some(lines.join("\n"))
    }

    /// Weighs what the options ask for against the games that are saved.
    fn follow_link(&mut self) {
        let is_framed = self.is_framed;
        if !is_framed {
            self.remember_tab();
        }
        let table = self.tab().kind.options;
        let names_a_game = table.iter().any(|spec| !spec.is_switch() && self.asked.has(spec));
        let link = self.asked.link(table);
        let has_its_own = self.tab().has_game_under_way(&link)
            || self.tab().finished_game(&link).is_some_and(|game| self.is_asked(&game));
        let could_be_its_own = names_a_game && self.is_asked(&self.tab().options);
        let tab = &mut self.tabs[self.showing];
        tab.is_preview = is_framed && self.asked.has(&LESSON);
        if is_framed && could_be_its_own && !has_its_own && tab.is_unclaimed() {
            tab.link = link;
            tab.keep(&mut self.saves);
        } else if is_framed || names_a_game && has_its_own {
            tab.resume(link, short_seed(&mut self.dice));
        }

        if !names_a_game || self.is_asked(&self.tab().options) {
            self.introduce();
            self.offer_lesson();
        } else if self.is_under_way() {
            let mut wanted = self.asked.completed(table, 0);
            if !self.asked.has(&SEED) {
                wanted = wanted.without(&SEED);
            }
            let question = Dialog::which_game(table, &self.tab().options, &wanted);
            self.introduce();
            self.open(Sheet::Dialog(question));
        } else {
            self.tabs[self.showing].resume(self.asked.link(table), short_seed(&mut self.dice));
            self.start_with(self.asked.clone(), self.asked.has(&LESSON));
        }
    }

    /// Options that name no seed are content with any.
    fn is_asked(&self, game: &Options) -> bool {
        self.asked.completed(self.tab().kind.options, game.seed().unwrap_or(0)) == *game
    }

    pub(super) fn start_asked(&mut self) {
        let (link, seed) = (self.asked.link(self.tab().kind.options), short_seed(&mut self.dice));
        let tab = &mut self.tabs[self.showing];
        if tab.link != link {
            tab.leave_for(link, seed);
            // Another window may have begun that link's game while the question was open.
            if self.is_under_way() {
                return self.show_game();
            }
        }
        self.start_with(self.asked.clone(), self.asked.has(&LESSON));
    }

    fn offer_lesson(&mut self) {
        if !self.asked.has(&LESSON) || self.tab().controller.status().is_lesson_open {
            return;
        }
        // A link that names both the deal and the lesson has given the answer.
        let is_agreed = self.asked.has(&SEED) && !self.is_under_way();
        if self.tab().would_be_spoilt_by(Play::Lesson) && !is_agreed {
            self.ask_before(Play::Lesson, Topic::Link);
        } else {
            self.play(Play::Lesson);
        }
    }

    pub(super) fn ask_before(&mut self, help: Play, topic: Topic) {
        self.open(Sheet::Dialog(Dialog::spoiling(help, self.tab().controller.is_scored(), topic)));
    }

    pub(super) fn remember_tab(&mut self) {
        let name = self.tab().kind.name;
        if self.showing != games::named(&self.saves.records.tab).unwrap_or(0) {
            self.saves.record(|records| records.tab = name.to_owned());
        }
    }

    /// Replaces the game that is showing. A lesson that would give the new deal away closes.
    pub(super) fn start(&mut self, options: Options) {
        let controller = &self.tab().controller;
        self.start_with(options, controller.status().is_lesson_open && !controller.has_secrets());
    }

    /// The player has seen this deal, so the lesson stays as it is.
    pub(super) fn start_again(&mut self) {
        self.start_with(self.tab().options.clone(), self.tab().controller.status().is_lesson_open);
    }

    /// Someone who only looks at the lesson before their first move still gets a fair game.
    pub(super) fn replace_deal_after_lesson(&mut self) {
        let tab = self.tab();
        let has_closed = !tab.controller.status().is_lesson_open;
        if has_closed && tab.controller.has_secrets() && tab.can_deal_again() {
            self.out.say("The lesson showed that deal, so this is a new one.");
            self.start(self.tab().options.clone().without(&SEED));
        }
    }

    fn start_with(&mut self, options: Options, lesson: bool) {
        let tab = &mut self.tabs[self.showing];
        loop {
            tab.restart(options.clone(), lesson, short_seed(&mut self.dice));
            // Chance alone must not make a game practice.
            let deal = Records::deal(&tab.controller.status(), tab.seed());
            if options.has(&SEED) || !self.saves.records.has_another_game_shown(&deal, false) {
                break;
            }
        }
        tab.keep(&mut self.saves);
        self.show_game();
    }

    fn show_game(&mut self) {
        self.sheet = None;
        self.reset_focus();
        self.introduce();
    }

    pub(super) fn introduce(&mut self) {
        self.say_game();
        self.out.outputs.extend(self.tab().controller.numbers().map(Output::Board));
    }

    pub(super) fn say_game(&mut self) {
        self.out.say(self.tab().controller.introduction());
        if self.is_practice() {
            self.out.say("This game is practice, and sets no best score.");
        }
    }
}
