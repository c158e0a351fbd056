//! What a page must be able to say, in every language, without the app.

use anyhow::Result;
use messages::{Language, Part};
use serde_json::json;

use super::{
    Files,
    html::{Html, escape, tag},
};

/// Replaces the English of `index.html`. `folder` is the app's.
pub fn place(shell: &mut Html, languages: &[Language], files: &Files, folder: &str) -> Result<()> {
    let (mut table, mut sentences) = (json!({}), String::new());
    for language in languages {
        for name in ["too-old", "unsupported", "load", "crash", "reload"] {
            table[&language.tag][name] = language.text(&format!("boot-{name}"))?.into();
        }
        // A build that isn't split has its languages inside it.
        if files.get(&format!("{folder}{}", language.file_name(Part::First))).is_ok() {
            table[&language.tag]["file"] = language.file_name(Part::First).into();
        }
        sentences +=
            &format!(r#"<p class="sorry" lang="{}">{}</p>"#, language.tag, escape(language.text("boot-no-script")?));
    }
    let table = table.to_string().replace('<', r"\u003c");
    let head = format!(
        r#"<meta name="app-folder" content="{folder}"><script type="application/json" id="languages">{table}</script>"#
    );
    shell.replace(&format!("(?s){}.*?</script>", tag("script", "id", "languages")), &head)?;
    shell.replace("(?s)<noscript>.*?</noscript>", &format!("<noscript>{sentences}</noscript>"))?;
    Ok(())
}
