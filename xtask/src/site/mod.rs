//! Turns Trunk's output into the site. Nothing is compiled here, so a site for another base takes a moment.
//!
//! All code goes under `assets/<hash>/`, and a page names its workers by those paths. That is why a page can never
//! meet a script, worker or wasm file of another release.

mod base;
mod files;
mod html;
mod languages;
mod offline;
mod pages;

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result};
use regex_lite::Regex;

pub use self::{base::Base, files::Files};
use self::{
    html::{Html, tag},
    pages::Page,
};

const WORKERS: [&str; 3] = ["solver-worker", "import-worker", "screenshot-worker"];
pub const APP: &str = "flip-and-flag";
/// Stands in for the release's name, which is a hash of all the rest.
const UNNAMED: &str = "unnamed-release";

pub struct Site {
    pub files: Files,
    pub release: String,
    /// What a browser fetches before a Minesweeper board can be played, but for the language.
    pub first_load: Vec<String>,
}

impl Site {
    pub fn assemble(mut files: Files, base: &Base) -> Result<Self> {
        let mut shell = Html(files.take_text("index.html")?);
        let headers = fs::read_to_string("deploy/_headers")?;

        let languages = messages::read_all(Path::new("locales"))?;
        let pages = pages::all(&languages[0])?;

        shell.take_all(&format!("{}</script>", tag("script", "src", r"history-limit\.js")))?;
        let boot = files.take_text("boot.js")? + &files.take_text("history-limit.js")?;
        let boot = files.insert_hashed_file("boot.js", boot);
        shell.replace(&tag("script", "src", r"boot\.js"), &format!(r#"<script src="{boot}">"#))?;
        // Trunk alone leaves this script out, so that `serve` has no service worker.
        let offline = take_script(&mut files, "offline.js")?;
        let offline = files.insert_hashed_file("offline.js", offline);
        files.insert("manifest.webmanifest", fs::read("public/manifest.webmanifest")?);
        let (app, preloads) = place_app(&mut files, &mut shell)?;
        languages::place(&mut shell, &languages, &files, &app)?;
        let workers =
            WORKERS.iter().map(|name| place_worker(&mut files, &mut shell, name)).collect::<Result<Vec<_>>>()?;

        // The preloads come first: a browser stops looking ahead at the policy, and stops parsing at `boot.js`.
        let head = format!(
            "<base href=\"{}\">{preloads}\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{}\">\
             <meta name=\"release\" content=\"{UNNAMED}\">\
             <link rel=\"manifest\" href=\"manifest.webmanifest\">\
             <script defer src=\"{offline}\"></script>",
            base.path,
            page_policy(&headers)?
        );
        shell.replace(r"<base\b[^>]*>", &head)?;
        shell.take_all(&tag("meta", "name", "description"))?;
        for page in &pages {
            files.insert(&page.file, page.render(&shell, base)?);
        }
        files.insert("_headers", host_headers(&headers, &files, base)?);
        files.insert("sw.js", fs::read("public/sw.js")?);
        let release = name_release(&mut files, &pages)?;
        offline::fill_in(&mut files, &release)?;

        let named = |path: &str| shell.0.contains(path) && !path.ends_with(".png");
        let of_worker = |path: &str| workers.iter().any(|folder| path.starts_with(folder));
        let paths = files.iter().map(|(path, _)| path);
        let first_load = paths.filter(|&path| path == "minesweeper/index.html" || named(path) && !of_worker(path));
        Ok(Self { first_load: first_load.map(str::to_owned).collect(), files, release })
    }
}

/// A script of `public`, minified unless the build is Trunk's alone.
fn take_script(files: &mut Files, name: &str) -> Result<String> {
    Ok(files.take_text(name).or_else(|_| fs::read_to_string(format!("public/{name}")))?)
}

/// Trunk starts the app from an inline script. Here a file does, so that the policy needs no hash and a server's
/// configuration holds for every release. Gives the app's folder, which has its parts, styles and languages too, and
/// the links that start its download.
fn place_app(files: &mut Files, shell: &mut Html) -> Result<(String, String)> {
    shell.take_all(&tag("link", "rel", "modulepreload|preload"))?;
    let mut app = files.take(|path| {
        (path.ends_with(".css") && !path.starts_with("style/"))
            || [APP, "snippets/", "split_", "chunk_", "locales/"].iter().any(|start| path.starts_with(start))
    });
    // Trunk alone doesn't bundle the sheets. They stay in `style`, where their relative addresses hold.
    for sheet in files.iter().filter_map(|(path, _)| path.strip_prefix("style/")).filter(|name| !name.contains('/')) {
        app.insert(sheet, format!("@import \"../../style/{sheet}\";\n"));
    }
    // `boot.js` has by then turned away a browser that can't run the app. `offline.js` waits for the event.
    let start = "try { if (!document.documentElement.dataset.failure) await init(); } \
                 finally { dispatchEvent(new Event(\"app-fetched\")); }";
    let warm_up = take_script(files, "warm-up.js")?;
    app.insert("start.js", format!("import init from \"./{APP}.js\";\n{warm_up}{start}\n"));
    let folder = files.insert_hashed(app);
    let start = format!(r#"<script type="module" src="{folder}start.js"></script>"#);
    shell.replace(&format!("(?s){}.*?</script>", tag("script", "type", "module")), &start)?;
    shell
        .replace(&tag("link", "rel", "stylesheet"), &format!(r#"<link rel="stylesheet" href="{folder}first.css">"#))?;
    let preloads = format!(
        "<link rel=\"preload\" href=\"{folder}{APP}_bg.wasm\" as=\"fetch\" type=\"application/wasm\" crossorigin>\
         <link rel=\"preload\" href=\"{folder}first.css\" as=\"style\">\
         <link rel=\"modulepreload\" href=\"{folder}{APP}.js\">\
         <link rel=\"modulepreload\" href=\"{folder}start.js\">"
    );
    Ok((folder, preloads))
}

/// Gives the worker's folder.
fn place_worker(files: &mut Files, shell: &mut Html, name: &str) -> Result<String> {
    let (mut worker, loader) = (files.take(|path| path.starts_with(name)), format!("{name}_loader.js"));
    // With Trunk's own loader, the page would hear nothing of wasm that fails to load.
    let start = format!("wasm_bindgen({{ module_or_path: \"./{name}_bg.wasm\" }}).catch(reportError);");
    worker.get(&loader)?;
    worker.insert(&loader, format!("importScripts(\"./{name}.js\");\n{start}\n"));
    let folder = files.insert_hashed(worker);
    shell.replace(&tag("meta", "name", name), &format!(r#"<meta name="{name}" content="{folder}{loader}">"#))?;
    Ok(folder)
}

/// The policy in `_headers`, less the one directive that a `meta` tag may not carry.
fn page_policy(headers: &str) -> Result<String> {
    let policy = headers.lines().find_map(|line| line.trim().strip_prefix("Content-Security-Policy: "));
    let directives = policy.context("deploy/_headers has no policy")?.split("; ");
    Ok(directives.filter(|directive| !directive.starts_with("frame-ancestors")).collect::<Vec<_>>().join("; "))
}

/// Writes the release's name, which is a hash of all its files, into its pages.
fn name_release(files: &mut Files, pages: &[Page]) -> Result<String> {
    let release = files.hash();
    for page in pages {
        let html = files.take_text(&page.file)?;
        files.insert(&page.file, html.replace(UNNAMED, &release));
    }
    Ok(release)
}

/// `deploy/_headers` for this site. The long lifetime goes only to the folders that the release has, since some hosts
/// give it to a "not found" as well, and a browser would then keep that for a year.
fn host_headers(template: &str, files: &Files, base: &Base) -> Result<String> {
    // Git may have checked it out with Windows' line ends.
    let template = template.replace("\r\n", "\n");
    let rule =
        Regex::new(r"/assets/\*\n.*\n")?.find(&template).context("deploy/_headers has no rule for /assets/*")?.as_str();
    let folders: BTreeSet<_> =
        files.iter().filter_map(|(path, _)| path.strip_prefix("assets/")?.split('/').next()).collect();
    let rules: String = folders.iter().map(|folder| rule.replace('*', &format!("{folder}/*"))).collect();
    Ok(template.replace(rule, &rules).replace("\n/", &format!("\n{}", base.path)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_finds_its_style_in_a_build_by_trunk_alone() {
        let mut shell = Html(r#"<link rel="stylesheet" href="style/first.css"><script type="module"></script>"#.into());
        let (mut files, built) = (Files::default(), ["style/first.css", "style/first/base.css"]);
        built.iter().chain(&["warm-up.js"]).for_each(|path| files.insert(path, ""));
        let (folder, _) = place_app(&mut files, &mut shell).unwrap();
        let sheet = format!("{folder}first.css");
        assert!(shell.0.contains(&sheet) && built.iter().all(|path| files.get(path).is_ok()));
        assert_eq!(files.get(&sheet).unwrap(), b"@import \"../../style/first.css\";\n");
    }

    #[test]
    fn windows_line_ends_make_the_same_headers() {
        let (template, mut files) = (include_str!("../../../deploy/_headers"), Files::default());
        files.insert("assets/abc/boot.js", "");
        let headers = |template: &str| host_headers(template, &files, &Base::default()).unwrap();
        assert!(headers(template).contains("/assets/abc/*"));
        assert_eq!(headers(&template.replace('\n', "\r\n")), headers(template));
    }
}
