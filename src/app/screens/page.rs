//! A page of text that scrolls, and the pause screen, which is one.

use crate::app::desk::Desk;
use crate::app::scene::{Block, Command, Ink, Scene, Viewport};
use crate::app::screen::{Input, Next, RunWith, Screen};
use crate::explain::words::clock;
use crate::keymap::Action;

/// Where an action scrolls to, if it scrolls.
pub fn scrolled(scroll: usize, viewport: Viewport, action: Action) -> Option<usize> {
    let page = viewport.height.saturating_sub(2).max(1);
    let wanted = match action {
        Action::Up => scroll.min(viewport.most_scroll).saturating_sub(1),
        Action::Down => scroll + 1,
        Action::PageUp => scroll.saturating_sub(page),
        Action::PageDown => scroll + page,
        Action::Home => 0,
        Action::End => usize::MAX,
        _ => return None,
    };
    Some(wanted.min(viewport.most_scroll))
}

pub struct Page {
    title: String,
    blocks: Vec<Block>,
    scroll: usize,
    commands: Vec<(Command, RunWith<Action>)>,
}

impl Page {
    pub fn new(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), blocks, scroll: 0, commands: Vec::new() }
    }

    pub fn on(mut self, command: Command, run: impl Fn(Action, &mut Desk) -> Next + 'static) -> Self {
        self.commands.push((command, Box::new(run)));
        self
    }
}

impl Screen for Page {
    fn scene(&self, desk: &Desk) -> Scene {
        let mut commands: Vec<Command> = self.commands.iter().map(|(command, _)| command.clone()).collect();
        commands.push(Command::new(Action::Back, "close"));
        commands.extend((desk.viewport.most_scroll > 0).then(|| Command::pair(Action::Up, Action::Down, "scroll")));
        Scene {
            title: self.title.clone(),
            blocks: self.blocks.clone(),
            scroll: self.scroll,
            commands,
            ..Scene::default()
        }
    }

    fn input(&mut self, input: Input, desk: &mut Desk) -> Next {
        let Input::Action(action) = input else { return Next::Stay };
        self.scroll = scrolled(self.scroll, desk.viewport, action).unwrap_or(self.scroll);
        match self.commands.iter().find(|(command, _)| command.actions.contains(&action)) {
            Some((_, run)) => run(action, desk),
            None if action == Action::Back => Next::Close,
            None => Next::Stay,
        }
    }
}

pub fn pause(desk: &mut Desk) -> Next {
    desk.save_now();
    let text = format!("The clock is stopped at {}, and the board is hidden.", clock(desk.game.tally.seconds));
    let resume = Command::pair(Action::Pause, Action::Confirm, "resume");
    Next::open(Page::new("Paused", vec![Block::text(Ink::Text, text)]).on(resume, |_, _| Next::Close))
}
