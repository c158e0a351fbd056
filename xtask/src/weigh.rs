//! What a player downloads, in Brotli, against its budgets.

use anyhow::{Result, ensure};

use crate::{compress, routes::ROUTES, site::Site};

/// Up to a playable Minesweeper board, with the largest language.
const FIRST_DOWNLOAD: usize = 230_000;
/// What is fetched later and isn't a route, by a part of its file's name. Code that parts share goes into a `chunk`.
const OTHER_BUDGETS: [(&str, usize); 7] = [
    (".css", 8_000),
    ("split_extras.wasm", 90_000),
    ("/chunk_", 68_000),
    ("-1.json", 19_000),
    ("solver-worker_bg.wasm", 135_000),
    ("import-worker_bg.wasm", 300_000),
    ("screenshot-worker_bg.wasm", 300_000),
];

pub fn check(site: &Site) -> Result<()> {
    let weigh = |path: &str| anyhow::Ok(compress::brotli(site.files.get(path)?)?.len());
    let paths = || site.files.iter().map(|(path, _)| path);
    let languages = paths().filter(|path| path.ends_with("-0.json")).map(|path| Ok((weigh(path)?, path)));
    let largest_language = languages.collect::<Result<Vec<_>>>()?.into_iter().max().map(|(_, path)| path);

    let (mut total, mut over) = (0, Vec::new());
    println!("{:>9} {:>9}", "Brotli", "budget");
    for path in site.first_load.iter().map(String::as_str).chain(largest_language) {
        let size = weigh(path)?;
        println!("{size:>9} {:>9}  {path}", "");
        total += size;
    }
    let mut judge = |name: &str, size: usize, budget: usize| {
        println!("{size:>9} {budget:>9}  {name}");
        over.extend((size > budget).then(|| format!("{name} by {} bytes", size - budget)));
    };
    judge("up to a playable board", total, FIRST_DOWNLOAD);

    let routes = ROUTES.iter().filter_map(|route| Some((format!("split_{}.wasm", route.name), route.budget?)));
    let budgets: Vec<_> = routes.chain(OTHER_BUDGETS.map(|(name, budget)| (name.to_owned(), budget))).collect();
    let is_later = |path: &&str| !site.first_load.iter().any(|first| first == path);
    for path in
        paths().filter(|path| [".wasm", ".css", "-1.json"].iter().any(|end| path.ends_with(end))).filter(is_later)
    {
        let budget = budgets.iter().find(|(name, _)| path.contains(name)).map_or(0, |(_, budget)| *budget);
        judge(path, weigh(path)?, budget);
    }
    ensure!(over.is_empty(), "over its size budget: {}", over.join("; "));
    Ok(())
}
