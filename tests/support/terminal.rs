//! A person at an 80 by 24 terminal.

use super::{Sandbox, until, unwrapped};
use expectrl::{
    process::unix::WaitStatus,
    session::{OsSession, Session},
};
use std::io::Write;

const HIDE_CURSOR: &str = "\x1b[?25l";
const PAUSES: [&str; 2] = ["Press Enter to go on.", "Press Enter for more."];

pub struct Terminal {
    session: OsSession,
    bytes: Vec<u8>,
    pub screen: vt100::Parser,
    /// How much of the text has been read, and how much there was at the last key.
    seen: usize,
    at_key: usize,
}

impl Terminal {
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut command = sandbox.command(arguments);
        command
            .env("TERM", "xterm")
            .stdin(std::process::Stdio::inherit());
        let mut session = Session::spawn(command).unwrap();
        session.get_process_mut().set_window_size(80, 24).unwrap();
        let screen = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self {
            session,
            bytes: Vec::new(),
            screen,
            seen: 0,
            at_key: 0,
        }
    }

    fn take_in(&mut self) {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = self.session.try_read(&mut buffer) {
            self.bytes.extend(&buffer[..length]);
            self.screen.process(&buffer[..length]);
        }
    }

    fn since_key(&self) -> String {
        String::from_utf8_lossy(&self.bytes[self.at_key..]).into_owned()
    }

    pub fn transcript(&self) -> String {
        console::strip_ansi_codes(&String::from_utf8_lossy(&self.bytes)).into_owned()
    }

    pub fn press(&mut self, keys: &str) {
        self.take_in();
        self.at_key = self.bytes.len();
        self.session
            .write_all(keys.as_bytes())
            .and_then(|()| self.session.flush())
            .unwrap();
    }

    pub fn enter(&mut self, line: &str) {
        self.press(&format!("{line}\r"));
    }

    fn exit_code(&mut self) -> Option<i32> {
        match self.session.get_process().status() {
            Ok(WaitStatus::StillAlive) => None,
            Ok(WaitStatus::Exited(_, code)) => Some(code),
            _ => Some(-1),
        }
    }

    /// Reads on, past every "Press Enter", until `probe` finds something.
    #[track_caller]
    fn read_until<T>(&mut self, what: &str, mut probe: impl FnMut(&mut Self) -> Option<T>) -> T {
        let started = std::time::Instant::now();
        until(what, || {
            self.take_in();
            let found = probe(self);
            let fresh = self.since_key();
            if found.is_none() && PAUSES.iter().any(|pause| fresh.contains(pause)) {
                self.press("\r");
            }
            assert!(
                started.elapsed().as_secs() < 120,
                "no {what:?}; the screen is:\n{}",
                self.screen.screen().contents()
            );
            found
        })
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.read_until(words, |terminal| {
            let at = unwrapped(&terminal.transcript())
                .get(terminal.seen..)?
                .find(words)?;
            terminal.seen += at + words.len();
            Some(())
        });
        self
    }

    /// Waits until the words are on the screen, for a program that draws over what it has drawn.
    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.read_until(words, |terminal| {
            let screen = unwrapped(&terminal.screen.screen().contents());
            screen.contains(words).then_some(())
        });
        self
    }

    /// Waits until the screen's rows are these, apart from blank ones at its top and bottom. A `#`
    /// stands for any character.
    #[track_caller]
    pub fn looks_like(&mut self, expected: &str) -> &mut Self {
        self.read_until(expected, |terminal| {
            let screen = terminal.screen.screen();
            let rows = screen.rows(0, screen.size().1.get());
            let rows: Vec<_> = rows.map(|row| row.trim_end().to_owned()).collect();
            let rows = rows.join("\n");
            let [seen, wanted] = [&rows, expected].map(|text| text.trim_matches('\n').chars());
            let mut pairs = seen.clone().zip(wanted.clone());
            let is_alike = pairs.all(|(is, wanted)| is == wanted || wanted == '#');
            (is_alike && seen.count() == wanted.count()).then_some(())
        });
        self
    }

    /// The screen is blank until the program has drawn it again.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.take_in();
        self.screen.process(b"\x1b[2J");
        let screen = self.screen.screen_mut();
        screen.set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        let process = self.session.get_process_mut();
        process.set_window_size(columns, rows).unwrap();
    }

    /// The marked item, once a menu is waiting for a key.
    fn marked(&self) -> Option<String> {
        let fresh = self.since_key();
        let menu = fresh
            .rsplit(HIDE_CURSOR)
            .next()
            .filter(|_| self.screen.screen().hide_cursor())?;
        let line = |line: &str| {
            Some(
                console::strip_ansi_codes(line)
                    .trim()
                    .strip_prefix("> ")?
                    .to_owned(),
            )
        };
        menu.split_inclusive('\n')
            .filter(|line| line.ends_with('\n'))
            .find_map(line)
    }

    fn open_menu(&self) -> Option<String> {
        self.since_key()
            .contains(HIDE_CURSOR)
            .then(|| self.marked())?
    }

    #[track_caller]
    pub fn awaits_menu(&mut self) {
        self.read_until("a menu", |terminal| terminal.open_menu());
    }

    #[track_caller]
    pub fn chooses(&mut self, label: &str) -> &mut Self {
        let first = self.read_until(&format!("a menu with {label}"), |terminal| {
            terminal.open_menu()
        });
        let mut marked = first.clone();
        while !marked.contains(label) {
            self.press("j");
            marked = self.read_until("the menu to move", |terminal| {
                terminal.marked().filter(|now| *now != marked)
            });
            assert_ne!(
                marked,
                first,
                "no {label:?} in this menu:\n{}",
                self.screen.screen().contents()
            );
        }
        self.press("\r");
        self
    }

    fn is_at(&self, prompt: &str) -> bool {
        let (screen, (row, _)) = (self.screen.screen(), self.screen.screen().cursor_position());
        self.since_key().contains(prompt)
            && screen
                .rows(0, 80)
                .nth(row.into())
                .is_some_and(|line| line.starts_with(prompt))
    }

    #[track_caller]
    pub fn types(&mut self, prompt: &str, line: &str) -> &mut Self {
        self.read_until(prompt, |terminal| terminal.is_at(prompt).then_some(()));
        self.enter(line);
        self
    }

    /// Takes the offer to type, runs `command` in the lab shell, and leaves the shell.
    #[track_caller]
    pub fn types_command(&mut self, command: &str) -> &mut Self {
        self.chooses("Type it in the shell")
            .types("lab$", &format!("{command}; exit"))
    }

    /// 0, unless that has just been asked for again.
    fn any_answer(&self) -> &'static str {
        let said = unwrapped(&console::strip_ansi_codes(&self.since_key()));
        if !said.contains("not plainly one answer") {
            "0\r"
        } else if said.contains("Type yes or no") {
            "no\r"
        } else if said.contains("every right choice") {
            "1\r"
        } else {
            "something\r"
        }
    }

    /// Takes each menu's first item and answers 0, to the end of the program.
    #[track_caller]
    pub fn finishes(&mut self) -> i32 {
        const MAX_PROMPTS: usize = 500;
        for _ in 0..MAX_PROMPTS {
            let next = self.read_until("a prompt or the end", |terminal| {
                match terminal.exit_code() {
                    Some(code) => Some(Err(code)),
                    None if terminal.is_at("What goes in the gap") => Some(Ok("\r")),
                    None if terminal.is_at("Your answer (") => Some(Ok("\r")),
                    None if terminal.is_at("Your answer") => Some(Ok(terminal.any_answer())),
                    // After a wrong choice, the last item shows the answer.
                    None => terminal.open_menu().map(|_| {
                        let shown = terminal.since_key();
                        Ok(
                            if shown.contains("Try again") && !shown.contains("Show me a way") {
                                "k\r"
                            } else {
                                "\r"
                            },
                        )
                    }),
                }
            });
            match next {
                Ok(keys) => self.press(keys),
                Err(code) => {
                    self.take_in();
                    return code;
                }
            }
        }
        panic!("it asks for ever:\n{}", self.since_key());
    }
}
