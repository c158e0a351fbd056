//! Writes a game in each replay format, with just the fields that a reader needs.

use minesweeper::formats::Format;
use minesweeper::{Layout, Point};

/// A mouse event on a tile. Times are whole hundredths, which every format can hold.
#[derive(Clone, Copy)]
pub struct Event {
    pub ms: u32,
    pub name: &'static str,
    pub tile: Point,
}

impl Event {
    fn pixel(self) -> [u16; 2] {
        [self.tile.col * 16 + 8, self.tile.row * 16 + 8]
    }

    /// The event's number in EVF and RMV.
    fn code(self) -> u8 {
        ["mv", "lc", "lr", "rc", "rr", "mc", "mr"].iter().position(|&name| name == self.name).unwrap() as u8 + 1
    }
}

/// A game that starts with a left press and release at time 0.
#[derive(Clone)]
pub struct Script {
    pub layout: Layout,
    pub events: Vec<Event>,
    pub player: Vec<u8>,
    pub won: bool,
    pub question_marks: bool,
}

type Encoder = fn(&Script) -> Vec<u8>;

pub const ENCODERS: [(Format, Encoder); 7] = [
    (Format::Avf, Script::avf),
    (Format::Evf, Script::evf3),
    (Format::Evf, Script::evf4),
    (Format::Rmv, |script| script.rmv(1)),
    (Format::Rmv, |script| script.rmv(2)),
    (Format::Mvf, Script::mvf),
    (Format::Rawvf, Script::rawvf),
];

impl Script {
    /// Width, height and the number of mines, as most formats have them.
    fn level(&self) -> [u8; 4] {
        let [high, low] = (self.layout.mine_count() as u16).to_be_bytes();
        [self.layout.size().width() as u8, self.layout.size().height() as u8, high, low]
    }

    pub fn avf(&self) -> Vec<u8> {
        let [width, height, high, low] = self.level();
        let mut bytes = vec![52, 0, 0, 0, 0, 6, width - 1, height - 1, high, low];
        bytes.extend(self.layout.mines().flat_map(|mine| [mine.row as u8 + 1, mine.col as u8 + 1]));
        bytes.extend([9; 20]);
        bytes.push(if self.question_marks { 17 } else { 127 });
        bytes.extend(b" [3|custom|1.2.2020.10:00:00:0000|1.10:01:00:0000|B1T999.00]");
        for event in &self.events {
            let codes = [("lc", 3), ("lr", 5), ("rc", 9), ("rr", 17), ("mc", 33), ("mr", 65), ("sc", 11)];
            let code = codes.iter().find(|code| code.0 == event.name).map_or(1, |code| code.1);
            let [x, y] = event.pixel().map(u16::to_be_bytes);
            let seconds = ((event.ms / 1000) as u16 + 1).to_be_bytes();
            bytes.extend([code, x[0], seconds[1], x[1], (event.ms % 1000 / 10) as u8, y[0], seconds[0], y[1]]);
        }
        [&bytes, &[0; 8][..], b"\rSkin: 1\r", &self.player, b"\r"].concat()
    }

    fn evf_header(&self, version: u8) -> Vec<u8> {
        let [width, height, high, low] = self.level();
        let (summary, settings) = (u8::from(self.won) << 7, u8::from(self.question_marks) << 7);
        vec![version, summary, settings, height, width, high, low, 16, 0, 0, 0, 1]
    }

    pub fn evf3(&self) -> Vec<u8> {
        let mut bytes = [&self.evf_header(3), &b"\0\0\0test\0"[..], &self.player, &[0; 7], self.layout.bits()].concat();
        for event in &self.events {
            bytes.push(event.code());
            bytes.extend(&event.ms.to_be_bytes()[1..]);
            bytes.extend(event.pixel().map(u16::to_be_bytes).as_flattened());
        }
        bytes.push(255);
        bytes
    }

    pub fn evf4(&self) -> Vec<u8> {
        let texts = [&b"test\0"[..], &self.player, &[0; 5]].concat();
        let mut bytes =
            [&self.evf_header(4)[..], &[0; 4], b"XX", &[0; 16], &texts, self.layout.bits(), &[0; 2]].concat();
        let (mut ms, mut pixel) = (0, [0, 0]);
        for event in &self.events {
            let wait = (event.ms - ms) as u16;
            if wait > 255 {
                bytes.push(255);
                bytes.extend(wait.to_be_bytes());
            }
            bytes.extend([event.code(), wait.try_into().unwrap_or(0)]);
            bytes.extend([0, 1].map(|axis| event.pixel()[axis].wrapping_sub(pixel[axis]).to_be_bytes()).as_flattened());
            (ms, pixel) = (event.ms, event.pixel());
        }
        bytes.extend([0; 3]);
        bytes
    }

    pub fn rmv(&self, version: u8) -> Vec<u8> {
        let player = [&[0, 1, self.player.len() as u8], &self.player[..]].concat();
        let mut board = [[0; 4], self.level()].concat();
        board.extend(self.layout.mines().flat_map(|mine| [mine.col as u8, mine.row as u8]));
        let settings = [self.question_marks.into(), 0, 0, 3, 1, 0, 16];
        // Version 1 counts pixels from the window's corner. Neither has the first press.
        let margin = if version == 1 { [12, 56] } else { [0, 0] };
        let mut events = Vec::new();
        for event in &self.events[1..] {
            events.push(event.code());
            events.extend((event.ms << 8).to_be_bytes());
            events.extend([0, 1].map(|axis| (event.pixel()[axis] + margin[axis]).to_be_bytes()).as_flattened());
        }
        events.push(if self.won { 16 } else { 15 });

        let (start, sections): (&[u8], [&[u8]; 6]) = match version {
            1 => (b"*rmv\0\x01", [b"\n#\n", b"test", &player, &board, &[], &settings[..4]]),
            _ => (b"*rmv\0\x02\x01\x05", [b"test", &player, &board, &[], &settings, &[0, 0]]),
        };
        let lengths = sections.map(|section| (section.len() as u16).to_be_bytes());
        let events_length = (events.len() as u32).to_be_bytes();
        let rest = [lengths.as_flattened(), &events_length, &[0, 0], &sections.concat(), &events].concat();
        [start, &((start.len() + 4 + rest.len()) as u32).to_be_bytes(), &rest].concat()
    }

    pub fn mvf(&self) -> Vec<u8> {
        /// Where each bit of an event goes when the file's key is 0.
        const SHUFFLE: [u8; 38] = [
            2, 23, 9, 10, 21, 25, 34, 37, 39, 0, 12, 36, 31, 3, 30, 4, 6, 8, 13, 15, 19, 26, 33, 5, 14, 17, 22, 28, 32,
            1, 18, 20, 24, 27, 7, 11, 16, 29,
        ];
        let mut bytes = b"\x11Minesweeper Clone\x092004-2005".to_vec();
        bytes.resize(74, b' ');
        bytes.extend([1, 2, 7, 228, 10, 0, 0, 4, 1, 0, 0, 0, 0, 1, 0, self.won.into(), 0, 0, 0, 0, 0, 0]);
        bytes.push(self.question_marks.into());
        bytes.extend(self.level());
        bytes.extend(self.layout.mines().flat_map(|mine| [mine.col as u8 + 1, mine.row as u8 + 1]));
        bytes.extend([&[self.player.len() as u8], &self.player[..], &[0, 0]].concat());
        bytes.extend(&(self.events.len() as u32).to_be_bytes()[1..]);
        let mut buttons = 0;
        for event in &self.events {
            let button = ["r", "m", "l"].iter().position(|&button| event.name.starts_with(button)).unwrap();
            buttons ^= u64::from(event.name != "mv") << button;
            let ([x, y], ms) = (event.pixel().map(u64::from), u64::from(event.ms));
            let fields = buttons | y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28;
            let shuffled: u64 = SHUFFLE.iter().enumerate().map(|(from, to)| (fields >> from & 1) << to).sum();
            bytes.extend(&shuffled.to_le_bytes()[..5]);
        }
        bytes
    }

    pub fn rawvf(&self) -> Vec<u8> {
        let mut text = format!("\nMarks: {}\nBoard:", if self.question_marks { "On" } else { "Off" });
        for point in self.layout.size().points() {
            text += if point.col == 0 { "\n" } else { "" };
            text += if self.layout.is_mine(point) { "*" } else { "0" };
        }
        text += "\nEvents:";
        for event in &self.events {
            let [x, y] = event.pixel();
            text += &format!("\n{:.2} {} ({x} {y})", f64::from(event.ms) / 1000.0, event.name);
        }
        [b"RawVF_Version: Rev5\nPlayer: ", &self.player[..], text.as_bytes()].concat()
    }
}
