// Every route but the hub, in the order of the header's links. `app.rs` and xtask each include this file, and make of
// it what they need: the routes, the links and titles, a page for a plain file server, and the size check.
//
// A route is named for its folder in `src`, which has a `Page`, and for its folder on the site. Its title is the
// message `page-<name>`, and its link preview `preview-<name>`. `later(N)` is fetched when it is entered or after
// a delay, and may be N bytes in Brotli.
routes! {
    minesweeper MINESWEEPER first();
    cards CARDS later(190_000);
    learn LEARN later(75_000);
    analyse ANALYSE later(80_000);
    history HISTORY later(250_000);
}
