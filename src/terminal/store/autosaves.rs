//! The games and drafts that this window has open, each with a file of its own. No content is ever
//! replaced but what this window last read or wrote.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io;

use super::error::StoreError;
use super::files;
use super::folder::Folder;
use super::listing::{self, Listed};
use super::locks::Locks;
use super::names::GameId;
use super::saves::{Fingerprint, Saves};
use crate::play::Game;
use crate::play::save::{self, Filing};

pub struct Loaded {
    /// The autosave that further play goes to. `None` for a copy, which needs a new one.
    pub id: Option<GameId>,
    pub game: Game,
}

impl Loaded {
    pub fn new(game: Game) -> Self {
        Self { id: None, game }
    }
}

/// What a game has gained since it was last handed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum News {
    /// Only time. That is no reason to put the game ahead of another, nor to make a copy of it.
    Clock,
    Play,
}

#[derive(Clone)]
struct OwnFile {
    /// That of its id, until something else takes that file.
    name: String,
    /// As it was last read or written.
    content: Option<Fingerprint>,
    played: i64,
}

pub struct Autosaves {
    data: Folder,
    saves: Saves,
    locks: Locks,
    open: BTreeMap<GameId, OwnFile>,
    /// What has not reached the disk yet. It is tried again at every flush.
    unsaved: BTreeMap<GameId, (Game, News)>,
    openings: u64,
    /// The latest time at which any autosave was played, once that has been looked up.
    last_played: Option<i64>,
}

impl Autosaves {
    pub fn new(data: &Folder, saves: Saves) -> Self {
        Self {
            data: data.clone(),
            saves,
            locks: Locks::new(data),
            open: BTreeMap::new(),
            unsaved: BTreeMap::new(),
            openings: 0,
            last_played: None,
        }
    }

    /// Takes note of a listing, which spares the next save from making one.
    pub fn note(&mut self, all: &[Listed]) {
        let autosaves = all.iter().filter(|save| save.autosave().is_some());
        self.last_played = Some(autosaves.map(Listed::played).max().unwrap_or(0));
    }

    /// Now, unless the clock has been set back: what is played last must come last.
    fn next_played(&mut self) -> i64 {
        let now = jiff::Timestamp::now().as_second();
        if self.last_played.is_none_or(|last| last > now) {
            self.note(&listing::list(&self.saves.folder).unwrap_or_default());
        }
        let played = match self.last_played {
            Some(last) if last > now => last.saturating_add(1),
            _ => now,
        };
        self.last_played = Some(played);
        played
    }

    /// Whether no other window has the save open. If so, none can until it is let go.
    pub fn claim(&mut self, name: &str) -> bool {
        self.locks.take(name)
    }

    /// An autosave goes on in place. A named copy, or a game that is open elsewhere, goes on as a
    /// copy.
    pub fn open(&mut self, name: &str) -> Result<Loaded, StoreError> {
        if let Some((id, (game, _))) = self.unsaved.iter().find(|(id, _)| self.name(id) == name) {
            return Ok(Loaded { id: Some(id.clone()), game: game.clone() });
        }
        // The lock comes before the read, so that no move made elsewhere can fall between them.
        let is_free = self.claim(name);
        let (summary, game, content) = self.saves.read(name)?;
        if summary.id.as_deref() != Some(name) {
            self.locks.release(name);
            return Ok(Loaded::new(game));
        }
        if !is_free {
            self.data.tell("That game is open in another window, so this is a copy of it.");
            return Ok(Loaded::new(game));
        }
        self.open.retain(|_, earlier| earlier.name != name);
        self.openings += 1;
        let id = GameId { name: name.into(), opening: self.openings };
        let played = self.next_played();
        self.open.insert(id.clone(), OwnFile { name: name.into(), content: Some(content), played });
        Ok(Loaded { id: Some(id), game })
    }

    /// The name of the file that the game is saved in.
    pub fn name<'a>(&'a self, id: &'a GameId) -> &'a str {
        self.open.get(id).map_or(&id.name, |file| &file.name)
    }

    /// Queues the game for the next flush.
    pub fn keep(&mut self, id: &GameId, game: Game, news: News) {
        let earlier = self.unsaved.get(id).map_or(news, |&(_, earlier)| earlier);
        self.unsaved.insert(id.clone(), (game, news.max(earlier)));
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Game> {
        self.unsaved.values().map(|(game, _)| game)
    }

    /// Lets go of every game but this one, and those that are not yet saved.
    pub fn hold_only(&mut self, id: &GameId) {
        self.open.retain(|own, _| own == id || self.unsaved.contains_key(own));
        let names: Vec<&str> = self.open.values().map(|file| file.name.as_str()).collect();
        self.locks.release_all_but(&names);
    }

    /// Forgets a draft that says nothing which another game does not.
    pub fn discard(&mut self, id: &GameId) {
        self.unsaved.remove(id);
        if let Some(file) = self.open.remove(id)
            && self.saves.fingerprint(&file.name).is_ok_and(|now| now == file.content)
        {
            let _ = self.saves.erase(&file.name);
        }
    }

    /// Writes all that it can, and gives the first failure.
    pub fn flush(&mut self) -> io::Result<()> {
        let mut flushed = Ok(());
        for (id, (game, news)) in std::mem::take(&mut self.unsaved) {
            if let Err(error) = self.write(&id, &game, news) {
                self.unsaved.insert(id, (game, news));
                flushed = flushed.and(Err(error));
            }
        }
        flushed
    }

    fn write(&mut self, id: &GameId, game: &Game, news: News) -> io::Result<()> {
        let unwritten = || OwnFile { name: id.name.clone(), content: None, played: 0 };
        let mut file = self.open.get(id).cloned().unwrap_or_else(unwritten);
        let is_free = self.claim(&file.name);
        let now = self.saves.fingerprint(&file.name).ok();
        let is_untouched = is_free && now == Some(file.content);
        match news {
            News::Clock if !is_untouched || file.content.is_none() => return Ok(()),
            News::Clock => {}
            News::Play => {
                let is_gone = is_free && now == Some(None);
                if !is_untouched && !is_gone {
                    file = self.fork(&file);
                }
                file.played = self.next_played();
            }
        }
        // If the write fails, the next try goes to the same file.
        self.open.insert(id.clone(), file.clone());
        let saved = jiff::Timestamp::now().as_second();
        let filing = Filing { id: Some(&file.name), saved, played: Some(file.played) };
        let json = save::write_filed(game, filing);
        files::write(&self.saves.path_of(&file.name), json.as_bytes())?;
        file.content = Some(Fingerprint::of(&json));
        self.open.insert(id.clone(), file);
        Ok(())
    }

    /// A new file, in place of one that another window or a sync tool has taken.
    fn fork(&mut self, taken: &OwnFile) -> OwnFile {
        self.locks.release(&taken.name);
        let today = jiff::ZonedDateTime::now().date();
        let name = GameId::new(today, RandomState::new().hash_one(&taken.name)).name;
        self.claim(&name);
        self.data
            .tell("This game was changed elsewhere. Both are kept, and yours goes on as a copy.");
        OwnFile { name, content: None, played: 0 }
    }
}
