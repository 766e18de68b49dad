//! The time that an import takes for its size, and the memory that the worst files take.

use crate::{
    report::{Bound, Report, millis},
    server::Server,
    standin::{File, User},
};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::{
    io::{Cursor, Write},
    time::Instant,
};

const ITEM: &str = r#"{"name":"Gun #","type":"weapon","system":{"weaponType":"Pistol","accuracy":1,
    "damage":"2d6+3","ammoType":"10mm","shots":12,"rof":2,"reliability":"VR","range":50,"cost":300}}"#;

pub fn measure(report: &mut Report) -> Result<()> {
    scaling(report)?;
    let (mut worst, files) = ((0.0, ""), hostile()?);
    for ((shape, bytes), command) in files.iter().cartesian_product(["catalog", "character"]) {
        let folder = tempfile::tempdir()?;
        let server = Server::firefight(&folder.path().join("db"));
        server.user(0).slash("/campaign start");
        import(&server.user(0), command, bytes);
        let peak = server.mebibytes("VmHWM")?;
        eprintln!("{shape}, as a {command}: {peak:.0} MiB");
        if peak > worst.0 {
            worst = (peak, shape);
        }
        server.stop()?;
    }
    let figures = format!("{} files; the worst is {}", files.len(), worst.1);
    report.row(
        "Peak memory for an upload",
        &figures,
        worst.0,
        Bound::AtMost(128.0),
        " MiB",
    );
    Ok(())
}

/// Returns the reply, and its seconds.
fn import(gm: &User, command: &str, bytes: &[u8]) -> (String, f64) {
    let (name, bytes) = ("upload".into(), bytes.to_vec());
    let (file, start) = (gm.upload(File { name, bytes }), Instant::now());
    let reply = gm.slash(&format!("/{command} import file:{file}"));
    (reply.text(), start.elapsed().as_secs_f64())
}

fn scaling(report: &mut Report) -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server = Server::firefight(&folder.path().join("db"));
    let mut samples = [(200, Vec::new()), (2000, Vec::new())];
    for table in 0..22 {
        let (gm, (count, times)) = (server.user(table), &mut samples[table as usize % 2]);
        let item = |n: i32| (format!("guns/{n}.json"), ITEM.replace('#', &n.to_string()));
        gm.slash("/campaign start");
        let (reply, seconds) = import(&gm, "catalog", &zipped((0..*count).map(item))?);
        ensure!(
            reply.replace(',', "").contains(&format!("{count} items")),
            "{reply}"
        );
        times.push(seconds);
    }
    let [few, many] = samples.map(|(_, mut times)| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    let figures = format!("{}; 200 items {}", millis(many), millis(few));
    report.row(
        "A ZIP of 2,000 items, median",
        &figures,
        many / few,
        Bound::AtMost(10.0),
        "× as long",
    );
    server.stop()
}

fn zipped(files: impl IntoIterator<Item = (String, String)>) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        archive.start_file(path, zip::write::SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn workbook(texts: &str, rows: &str) -> Result<Vec<u8>> {
    let relation = |kind, target| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let book = r#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#;
    let parts = [
        ("[Content_Types].xml", String::new()),
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        (
            "xl/_rels/workbook.xml.rels",
            relation("worksheet", "worksheets/a.xml"),
        ),
        ("xl/workbook.xml", book.into()),
        ("xl/sharedStrings.xml", format!("<sst>{texts}</sst>")),
        (
            "xl/worksheets/a.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ];
    zipped(parts.map(|(path, xml)| (path.into(), xml)))
}

/// Each is just within the limits, in the way that swells most.
fn hostile() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let list = |entry: &str, count| vec![entry; count].join(",");
    let x = |length| "x".repeat(length);
    let ours = |sheet: String| {
        format!(r#"{{"format":"firefight","version":2,"characters":[{{{sheet}}}]}}"#)
    };
    let objects = |length| {
        let object = format!(
            "{{{}}}",
            ('a'..='h')
                .map(|key| format!(r#""{key}":"{}""#, x(length)))
                .join(",")
        );
        format!(r#"{{"a":[{}]}}"#, list(&object, 59_000))
    };
    let keys = (0..499_000)
        .map(|n| format!(r#""{n:x}":"xxxxx""#))
        .join(",");
    let header = "Name,Damage,WA,Con,Rel,Ammo,Shots,ROF,Range,Cost,Weight,Type,Class,Skill,Edge,Blast,AP,Clip,Auto,SP,EV,Hard,Head,Torso";
    let fields = header
        .split(',')
        .map(|key| format!(r#""{key}":"{}""#, x(22)))
        .join(",");
    let rows = |cell: &str, columns| (list(cell, columns) + "\n").repeat(9990);
    let shared = format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(25)).repeat(9990);
    let armor = r#"{"name":"a","sp":{}}"#;
    let texts = [
        ("small JSON objects", objects(8)),
        ("one JSON object of many keys", format!("{{{keys}}}")),
        (
            "a JSON list of wide items",
            format!("[{}]", list(&format!("{{{fields}}}"), 9990)),
        ),
        (
            "a CSV of wide items",
            format!("{header}\n{}", rows(&x(32), 24)),
        ),
        (
            "a CSV of wide characters",
            format!(
                "Name,REF,BODY,{}\n{}",
                list(&format!("Skills {}", "1".repeat(50)), 22),
                rows(&x(31), 25)
            ),
        ),
        ("a CSV with no header", rows(&x(31), 25)),
        (
            "an export of many pieces",
            ours(format!(r#""stowed":[{}]"#, list(armor, 49_000))),
        ),
        (
            "an export of many names",
            ours(format!(
                r#""stowed":[{{"aliases":[{}]}}]"#,
                list(r#""xxxxxxxxxxxx""#, 490_000)
            )),
        ),
    ];
    let others = [
        (
            "text that triples in UTF-8",
            [
                b"Name,Damage\n".to_vec(),
                [&[0x80; 800][..], b",2d6\n"].concat().repeat(9990),
            ]
            .concat(),
        ),
        (
            "a ZIP of small objects",
            zipped([("a.json".into(), objects(18))])?,
        ),
        (
            "a workbook of one text",
            workbook(&format!("<si><t>{}</t></si>", x(23 << 20)), &shared[..536])?,
        ),
        (
            "a workbook of many texts",
            workbook(
                &format!("<si><t>{}</t></si>", x(60)).repeat(240_000),
                &shared,
            )?,
        ),
    ];
    Ok(texts
        .map(|(shape, text)| (shape, text.into()))
        .into_iter()
        .chain(others)
        .collect())
}
