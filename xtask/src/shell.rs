//! Runs programs, preferring those that set-up has put in the user's cache folder.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};

pub struct Shell {
    /// Holds a folder for each installed tool, with its programs where [`program_folders`] says.
    pub cache: PathBuf,
    /// Named for its version, since the program must match the crate in `Cargo.lock` exactly.
    pub bindgen_folder: String,
    pub bindgen_version: String,
}

impl Shell {
    pub fn new() -> Result<Self> {
        let caches = env::var_os("XDG_CACHE_HOME")
            .or_else(|| env::var_os("LOCALAPPDATA"))
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cache")))
            .context("there is no home folder to keep tools in: set XDG_CACHE_HOME")?;
        let bindgen_version = locked_version(&fs::read_to_string("Cargo.lock")?, "wasm-bindgen")?;
        let bindgen_folder = format!("wasm-bindgen-{bindgen_version}");
        Ok(Self { cache: caches.join("flip-and-flag"), bindgen_folder, bindgen_version })
    }

    fn path(&self) -> Vec<PathBuf> {
        let tools = [&self.bindgen_folder, "wasm-opt", "conda", "trunk", "esbuild", "node", "actionlint"];
        let mut path: Vec<_> =
            tools.iter().flat_map(|tool| program_folders(&self.cache.join(tool), cfg!(windows))).collect();
        path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        // Debian keeps nginx here, off an ordinary user's PATH.
        path.push("/usr/sbin".into());
        path
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let in_folder = |folder: PathBuf| endings.iter().map(move |ending| folder.join(format!("{program}{ending}")));
        self.path().into_iter().flat_map(in_folder).find(|file| file.is_file())
    }

    /// A command from words split at spaces. Add a path, which may hold spaces, with `arg`.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(words).env("PATH", env::join_paths(self.path()).unwrap_or_default());
        // The cargo that started xtask may not be the one that has the wasm target.
        command.env_remove("CARGO");
        command
    }

    pub fn run(&self, line: &str) -> Result<()> {
        run(&mut self.command(line))
    }

    /// What the command prints, or nothing if it is missing or fails.
    pub fn read(&self, line: &str) -> Option<String> {
        let output = self.command(line).stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn run_within(&self, line: &str, limit: Duration) -> Result<()> {
        eprintln!("$ {line}");
        let mut child = self.command(line).spawn()?;
        let start = Instant::now();
        while start.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "`{line}` failed");
                return Ok(());
            }
            thread::sleep(Duration::from_millis(100));
        }
        child.kill()?;
        child.wait()?;
        bail!("`{line}` did not finish in {} seconds", limit.as_secs())
    }
}

/// On Windows only Cargo uses `bin`: npm puts programs in the prefix itself, and conda there or in two other folders.
fn program_folders(prefix: &Path, is_windows: bool) -> Vec<PathBuf> {
    let folders: &[&str] = if is_windows { &["bin", "", "Library/bin", "Scripts"] } else { &["bin"] };
    folders.iter().map(|folder| prefix.join(folder)).collect()
}

/// Shows the command, runs it, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    let line = words.join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("`{line}` could not start"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}

fn locked_version(lock: &str, package: &str) -> Result<String> {
    let name = format!("name = \"{package}\"");
    let line = lock.lines().skip_while(|line| *line != name).nth(1);
    let version = line.and_then(|line| line.split('"').nth(1));
    Ok(version.with_context(|| format!("Cargo.lock has no {package}"))?.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_finds_the_programs_of_npm_and_conda() {
        let folders = program_folders(Path::new("tool"), true);
        assert!(["tool", "tool/Library/bin", "tool/bin"].iter().all(|folder| folders.contains(&folder.into())));
    }
}
