//! The project's commands: `cargo xtask <command>`.

mod assets;
mod checks;
mod compress;
mod dist;
mod package;
mod released;
mod routes;
mod setup;
mod shell;
mod site;
mod split;
mod wasm_names;
mod wasm_order;
mod weigh;

use std::{env, ffi::OsString, path::Path, process::ExitCode};

use anyhow::{Result, bail};
use pico_args::Arguments;

use crate::shell::Shell;

const USAGE: &str = "\
cargo xtask <command>

  serve [--port N]   build the app, serve it on loopback, and reload it on every change
  test [CHECK…]      run every check, or those named
  dist [OPTIONS]     write the site to dist/
  package [OPTIONS]  write the site as a precompressed archive, to target/package/
  bench              measure the release build in Chromium, then the engine and solver natively
    --pictures DIR   also read the labelled screenshots in this folder

Options of dist and package:
  --base PATH|URL    where the site will live: /games/ff/ or https://example.org/games/ff/
  --debug            build quickly, without optimising
  --from DIR         take this output of Trunk instead of building
  --out DIR          write to this folder instead";

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let mut args = Arguments::from_env();
    if args.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    let started_in = env::current_dir()?;
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let shell = Shell::new()?;

    match args.subcommand()?.as_deref() {
        Some("serve") => {
            let port = args.opt_value_from_str("--port")?.unwrap_or(8080);
            no_more(args)?;
            serve(&shell, port)
        }
        Some("test") => checks::run(&shell, &args.finish()),
        Some("dist") => dist::write(&shell, &dist_options(args, &started_in)?),
        Some("package") => package::write(&shell, &dist_options(args, &started_in)?),
        Some("bench") => {
            let pictures = args.opt_value_from_str("--pictures")?.map(|path: String| started_in.join(path));
            no_more(args)?;
            bench(&shell, pictures.as_deref())
        }
        Some(other) => bail!("there is no command `{other}`\n\n{USAGE}"),
        None => bail!("name a command\n\n{USAGE}"),
    }
}

fn dist_options(mut args: Arguments, started_in: &Path) -> Result<dist::Options> {
    let mut folder = |name| anyhow::Ok(args.opt_value_from_str(name)?.map(|path: String| started_in.join(path)));
    let (from, out) = (folder("--from")?, folder("--out")?);
    let base = args.opt_value_from_str("--base")?.unwrap_or_default();
    let debug = args.contains("--debug");
    no_more(args)?;
    Ok(dist::Options { base, debug, from, out })
}

fn no_more(args: Arguments) -> Result<()> {
    match args.finish().first().map(OsString::as_os_str) {
        Some(extra) => bail!("`{}` is not an option of this command\n\n{USAGE}", extra.display()),
        None => Ok(()),
    }
}

fn serve(shell: &Shell, port: u16) -> Result<()> {
    setup::build_tools(shell)?;
    shell.run(&format!("trunk serve --dist target/serve --port {port}"))
}

fn bench(shell: &Shell, pictures: Option<&Path>) -> Result<()> {
    setup::test_tools(shell)?;
    dist::write(shell, &dist::Options::default())?;
    let option = pictures.into_iter().flat_map(|folder| [Path::new("--pictures"), folder]);
    shell::run(shell.command("node tests/bench/main.js").args(option))?;
    shell.run("cargo run --profile measure --package minesweeper --example spread")?;
    shell.run("cargo run --profile measure --package minesweeper --example bench")
}
