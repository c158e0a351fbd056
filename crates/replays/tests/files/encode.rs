//! Writes a game in each replay format, with just the fields that a reader needs.

use minesweeper::{Game, Layout, Measures, Point, Spread};
use replays::{Format, to_mbf};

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
    /// How long the file says that the game lasted.
    pub ms: u32,
    pub question_marks: bool,
}

/// When a game started, for the formats that count seconds since 1970.
pub const STARTED: u32 = 1_580_551_200;

pub type Encoder = fn(&Script) -> Vec<u8>;

pub const ENCODERS: [(Format, Encoder); 11] = [
    (Format::Avf, Script::avf),
    (Format::Avf, Script::old_avf),
    (Format::Evf, |script| script.evf(1)),
    (Format::Evf, |script| script.evf(2)),
    (Format::Evf, |script| script.evf(3)),
    (Format::Evf, Script::evf4),
    (Format::Rmv, |script| script.rmv(1)),
    (Format::Rmv, |script| script.rmv(2)),
    (Format::Mvf, Script::mvf),
    (Format::Mvf, Script::mvf_2007),
    (Format::Rawvf, Script::rawvf),
];

/// Clone 0.96, 0.76 and 0.75, which hold only the standard levels.
pub const EARLY_MVF: [Encoder; 3] = [
    |script| [script.early_mvf(), script.padded_name(), vec![0], vec![0xa7; 20], vec![0]].concat(),
    |script| [script.early_mvf(), script.padded_name(), b"0123456789".to_vec()].concat(),
    |script| [script.early_mvf(), b"0123456789".to_vec()].concat(),
];

impl Script {
    /// Width, height and the number of mines, as most formats have them.
    fn level(&self) -> [u8; 4] {
        let [high, low] = (self.layout.mine_count() as u16).to_be_bytes();
        [self.layout.size().width() as u8, self.layout.size().height() as u8, high, low]
    }

    fn bbbv(&self) -> u8 {
        Measures::of(&Game::on(self.layout.clone(), Spread::SkipsFlags)).bbbv as u8
    }

    pub fn avf(&self) -> Vec<u8> {
        self.avf_with(52, "1.2.2020.10:00:00:0000|1.10:01:00:0000", "RealTime: 1\rSkin: 1\r")
    }

    /// Arbiter 0.45 wrote no month, year, `RealTime:` or `Skin:`.
    pub fn old_avf(&self) -> Vec<u8> {
        self.avf_with(45, "1.10:00:00:0000|1.10:01:00:0000", "")
    }

    fn avf_with(&self, version: u8, dates: &str, lines: &str) -> Vec<u8> {
        let [width, height, high, low] = self.level();
        let mut bytes = vec![version, 0, 0, 0, 0, 6, width - 1, height - 1, high, low];
        bytes.extend(self.layout.mines().flat_map(|mine| [mine.row as u8 + 1, mine.col as u8 + 1]));
        bytes.extend([9; 20]);
        bytes.push(if self.question_marks { 17 } else { 127 });
        bytes.extend(format!(" [3|custom|{dates}|B{}T{:.2}]", self.bbbv(), f64::from(self.ms) / 1000.0 + 1.0).bytes());
        bytes.extend([9, 4, 5, 3, 3]);
        for event in &self.events {
            let codes = [("lc", 3), ("lr", 5), ("rc", 9), ("rr", 17), ("mc", 33), ("mr", 65), ("sc", 11)];
            let code = codes.iter().find(|code| code.0 == event.name).map_or(1, |code| code.1);
            let [x, y] = event.pixel().map(u16::to_be_bytes);
            let seconds = ((event.ms / 1000) as u16 + 1).to_be_bytes();
            bytes.extend([code, x[0], seconds[1], x[1], (event.ms % 1000 / 10) as u8, y[0], seconds[0], y[1]]);
        }
        // The check bytes and the checksum may hold line ends too.
        let checks = b"\x03\r\x04\rcs=\r23456789\rbcdefg\r";
        [&bytes, &[0; 8][..], checks, lines.as_bytes(), &self.player, b"\r"].concat()
    }

    fn evf_header(&self, version: u8) -> Vec<u8> {
        let [width, height, high, low] = self.level();
        let (summary, settings) = (u8::from(self.won) * 0xe0, u8::from(self.question_marks) << 7);
        let flags = &[version, summary, settings][..if version < 3 { 2 } else { 3 }];
        let ms = &self.ms.to_be_bytes()[usize::from(version < 4)..];
        [flags, &[height, width, high, low, 16, 0, 0, 0, 1], ms].concat()
    }

    /// Versions 0 to 3.
    pub fn evf(&self, version: u8) -> Vec<u8> {
        let start = format!("\0\0\0{STARTED}000000");
        let texts =
            [&b"test\0"[..], &self.player, start.as_bytes(), &vec![0; if version < 2 { 3 } else { 4 }]].concat();
        let mut bytes = [&self.evf_header(version), &texts, self.layout.bits()].concat();
        for event in &self.events {
            bytes.push(event.code());
            bytes.extend(&event.ms.to_be_bytes()[1..]);
            bytes.extend(event.pixel().map(u16::to_be_bytes).as_flattened());
        }
        bytes.push(255);
        bytes
    }

    pub fn evf4(&self) -> Vec<u8> {
        let start = (u64::from(STARTED) * 1_000_000).to_be_bytes();
        let texts = [&b"test\0"[..], &self.player, &[0; 5]].concat();
        let mut bytes = [&self.evf_header(4)[..], b"XX", &start, &start, &texts, self.layout.bits(), &[0; 2]].concat();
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
        let mut board = [STARTED.to_be_bytes(), self.level()].concat();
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
        events.extend(&self.ms.to_be_bytes()[1..]);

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
        bytes.extend([2, 1, 7, 228, 10, 0, 0, 4, 1]);
        bytes.extend(self.seconds_and_hundredths());
        bytes.extend([0, self.bbbv(), 0, self.bbbv() * u8::from(self.won), 0, 0, 0, 0, 0, 0]);
        let fields = |[x, y]: [u64; 2], ms: u64| y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28;
        [bytes, self.mvf_game(0, &SHUFFLE, fields)].concat()
    }

    pub fn mvf_2007(&self) -> Vec<u8> {
        /// Where each bit of an event goes when the file's key is 12345.
        const SHUFFLE: [u8; 48] = [
            5, 23, 33, 35, 43, 6, 7, 13, 34, 37, 41, 12, 16, 17, 29, 30, 4, 27, 28, 31, 32, 39, 44, 11, 15, 46, 1, 9,
            19, 20, 25, 42, 45, 47, 3, 14, 22, 36, 2, 21, 24, 26, 0, 8, 10, 18, 38, 40,
        ];
        let mut bytes = b"\x11Minesweeper Clone\x092004-2007".to_vec();
        bytes.resize(71, b' ');
        bytes.extend([2, 1, 7, 228, 10, 0, 0, 4, 1]);
        bytes.extend(&self.ms.to_be_bytes()[1..]);
        [bytes, self.mvf_game(12345, &SHUFFLE, |[x, y], ms| (y + 32) << 3 | (x + 32) << 14 | ms << 25)].concat()
    }

    fn mvf_game(&self, key: u16, shuffle: &[u8], fields: fn([u64; 2], u64) -> u64) -> Vec<u8> {
        let mut bytes = vec![self.question_marks.into()];
        bytes.extend(self.level());
        bytes.extend(self.layout.mines().flat_map(|mine| [mine.col as u8 + 1, mine.row as u8 + 1]));
        bytes.extend([&[self.player.len() as u8], &self.player[..], &key.to_be_bytes()].concat());
        bytes.extend(&(self.events.len() as u32).to_be_bytes()[1..]);
        for (event, buttons) in self.with_buttons(["r", "m", "l"]) {
            let bits = u64::from(buttons) | fields(event.pixel().map(u64::from), event.ms.into());
            let shuffled: u64 = shuffle.iter().enumerate().map(|(from, to)| (bits >> from & 1) << to).sum();
            bytes.extend(&shuffled.to_le_bytes()[..shuffle.len().div_ceil(8)]);
        }
        bytes
    }

    /// Up to the name.
    fn early_mvf(&self) -> Vec<u8> {
        let mut bytes = [to_mbf(&self.layout).unwrap(), vec![self.question_marks.into(), 0]].concat();
        for (event, buttons) in self.with_buttons(["l", "m", "r"]) {
            bytes.extend([(event.ms / 1000) as u8, (event.ms % 1000 / 10) as u8, buttons]);
            bytes.extend(event.pixel().map(u16::to_be_bytes).as_flattened());
            bytes.push(0);
        }
        let stale = [0, 5, 0, 1, 186, 0];
        [&bytes[..], &stale, &self.seconds_and_hundredths()].concat()
    }

    fn padded_name(&self) -> Vec<u8> {
        [self.player.clone(), vec![b' '; 100 - self.player.len()]].concat()
    }

    fn seconds_and_hundredths(&self) -> [u8; 3] {
        let [high, low] = ((self.ms / 1000) as u16).to_be_bytes();
        [high, low, (self.ms % 1000 / 10) as u8]
    }

    /// Each event, and a bit for each button that is down after it.
    fn with_buttons(&self, order: [&str; 3]) -> impl Iterator<Item = (Event, u8)> {
        self.events.iter().scan(0, move |buttons, &event| {
            let button = order.iter().position(|&button| event.name.starts_with(button)).unwrap();
            *buttons ^= u8::from(event.name != "mv") << button;
            Some((event, *buttons))
        })
    }

    pub fn rawvf(&self) -> Vec<u8> {
        let mut text = format!(
            "\nTimestamp: 2020-02-01T10:00:00\nMarks: {}\nBoard:",
            if self.question_marks { "On" } else { "Off" }
        );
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
