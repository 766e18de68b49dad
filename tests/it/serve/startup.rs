//! Starting the bot: its settings, its refusals, its log and its metrics.

use super::{DATABASE, Host, Outsider};
use crate::standin::{Fault, TOKEN};
use serde_json::{Value, json};
use std::fs;

#[test]
fn the_first_start_makes_a_database_and_prints_the_invite_link() {
    let host = Host::new();
    let mut bot = host
        .discord
        .run(host.program("serve").env_remove("FIREFIGHT_DB"));
    let link = "client_id=900&scope=bot+applications.commands&permissions=274877959168";
    assert!(bot.log().contains(link), "{}", bot.log());
    assert_eq!(host.discord.identified()[0]["intents"], 0);
    host.gm();
    bot.terminate();
    assert!(bot.wait().success());

    // `backup` finds the same default.
    let copy = host
        .finish(host.program("backup").env_remove("FIREFIGHT_DB"))
        .unwrap();
    assert!(
        copy.starts_with(host.folder.path().to_str().unwrap()),
        "{copy}"
    );
}

/// Names, types and choices are what clients and scripts rely on, so none of these may go.
#[test]
fn the_registered_commands() {
    fn describe(item: &Value, path: &str, lines: &mut Vec<String>) {
        assert!(
            item["description_localizations"]["de"].is_string(),
            "{item}"
        );
        let name = item["name"].as_str().unwrap();
        let path = format!("{path}{name} ");
        let mut line = match item["type"].as_u64() {
            None | Some(1) => format!("/{}", path.trim_end()),
            Some(kind) => format!("    {name}: type {kind}"),
        };
        for flag in ["required", "autocomplete"]
            .into_iter()
            .filter(|&flag| item[flag] == true)
        {
            line += &format!(", {flag}");
        }
        if let (Some(min), Some(max)) = (item.get("min_value"), item.get("max_value")) {
            line += &format!(", {min} to {max}");
        }
        for choice in item["choices"].as_array().into_iter().flatten() {
            line += &format!(" {}", choice["value"]);
        }
        lines.push(line);
        for option in item["options"].as_array().into_iter().flatten() {
            describe(option, &path, lines);
        }
    }
    let host = Host::new();
    let _bot = host.serve();
    let mut lines = Vec::new();
    for command in host.discord.commands() {
        assert_eq!(command["contexts"], json!([0, 1]));
        match command.get("type") {
            None => describe(&command, "", &mut lines),
            Some(kind) => lines.push(format!(
                "Apps, type {kind}: {}, {}",
                command["name"], command["name_localizations"]["de"]
            )),
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_start_that_cannot_work_ends_with_the_cause_and_the_fix() {
    let host = Host::new();
    fs::write(host.path("typo.toml"), "ratelimit = 5").unwrap();
    fs::write(
        host.path("notes.txt"),
        "These are notes, and not a database.",
    )
    .unwrap();
    let address_in_use = host.discord.url().replace("http://", "");
    let cases = [
        ("DISCORD_TOKEN", "", ["no bot token", "Reset Token"]),
        (
            "DISCORD_TOKEN",
            "not.the.token",
            ["refused the bot token", "Reset Token"],
        ),
        (
            "DISCORD_API_URL",
            "no address",
            ["DISCORD_API_URL", "loopback"],
        ),
        (
            "FIREFIGHT_CONFIG",
            "typo.toml",
            ["`ratelimit`", "`rate_limit`"],
        ),
        (
            "FIREFIGHT_CONFIG",
            "missing.toml",
            ["config file", "missing.toml"],
        ),
        (
            "FIREFIGHT_DB",
            "notes.txt/bot.db",
            ["notes.txt/bot.db", "--db"],
        ),
        ("FIREFIGHT_DB", "notes.txt", ["not a database", "--db"]),
        ("FIREFIGHT_RATE_LIMIT", "many", ["'many'", "--rate-limit"]),
        ("FIREFIGHT_TABLES", "missing", ["tables in", "missing"]),
        ("FIREFIGHT_METRICS", "9184", ["loopback", "127.0.0.1:9184"]),
        (
            "FIREFIGHT_METRICS",
            &address_in_use,
            ["cannot serve metrics", &address_in_use],
        ),
    ];
    for (name, value, expected) in cases {
        let printed = host
            .finish(host.program("serve").env(name, value))
            .unwrap_err();
        assert!(
            expected.iter().all(|part| printed.contains(part)),
            "{name}={value}: {printed}"
        );
        assert!(!printed.contains("not.the.token"), "{printed}");
    }
    assert!(host.discord.identified().is_empty());
}

#[test]
fn the_bot_stays_offline_if_it_cannot_register() {
    let host = Host::new();
    let passes = Fault::Delay(std::time::Duration::ZERO);
    host.discord
        .fail_next([Fault::Refuse(503, 0), passes, Fault::Refuse(400, 30032)]);
    let printed = host.finish(&mut host.program("serve")).unwrap_err();
    assert!(
        printed.contains("cannot register the commands: status 400"),
        "{printed}"
    );
    assert!(host.discord.identified().is_empty());
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    let host = Host::new();
    drop(host.serve());
    let mut database = Outsider::open(&host.path(DATABASE));
    database.query("INSERT INTO _sqlx_migrations VALUES (1 << 60, '', 0, TRUE, x'', 0)");
    database.close();
    let before = fs::read(host.path(DATABASE)).unwrap();
    for arguments in ["serve", "restore bot.db --db other.db"] {
        let printed = host.finish(&mut host.program(arguments)).unwrap_err();
        assert!(printed.contains("newer version"), "{printed}");
    }
    assert!(fs::read(host.path(DATABASE)).unwrap() == before);
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_file() {
    let host = Host::new();
    let config = format!("\u{feff}db = 'file.db'\r\ntoken = '{TOKEN}'");
    fs::write(host.path("firefight.toml"), config).unwrap();
    fs::write(host.path("token"), format!("{TOKEN}\n")).unwrap();
    let mut by_flag = host.program("serve --db flag.db --token-file token");
    by_flag.env("DISCORD_TOKEN", "not.the.token");
    let mut by_file = host.program("serve");
    by_file.env_remove("FIREFIGHT_DB").env("DISCORD_TOKEN", "");

    let databases = ["flag.db", DATABASE, "file.db"];
    for (step, mut command) in [by_flag, host.program("serve"), by_file]
        .into_iter()
        .enumerate()
    {
        drop(host.discord.run(&mut command));
        let made = databases.map(|name| host.path(name).exists());
        assert_eq!(made, [0, 1, 2].map(|index| index <= step));
    }
}

#[test]
fn the_bot_runs_as_many_shards_as_discord_recommends() {
    let host = Host::new();
    host.discord.recommend_shards(3);
    let _bot = host.serve();
    assert_eq!(host.discord.identified()[0]["shard"], json!([0, 3]));
}

#[test]
fn the_fullest_log_is_structured_and_holds_no_token_and_no_name() {
    let host = Host::new();
    let mut command = host.program("serve --log-level debug --log-format json");
    let mut bot = host.discord.run(command.env("RUST_LOG", "trace"));
    let gm = host.gm();
    host.discord.drop_gateway(Some(4000));
    host.discord
        .fail_next([Fault::Refuse(500, 0), Fault::Refuse(400, 50035)]);
    gm.slash("/character use name:Nelly");
    bot.terminate();
    bot.wait();

    let log = bot.log();
    for secret in [TOKEN, "interaction-token", "Nelly"] {
        assert!(!log.contains(secret), "{secret} is in:\n{log}");
    }
    let lines = log
        .lines()
        .filter(|line| !line.starts_with("Add Stand-in to a server"));
    let lines: Vec<Value> = lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let logged = |command: &str, field: &str, value: &str| {
        lines
            .iter()
            .any(|line| line["span"]["command"] == command && line[field] == value)
    };
    assert!(logged("character create", "outcome", "answered"), "{log}");
    assert!(
        logged("character use", "message", "a reply was not delivered"),
        "{log}"
    );
}

#[test]
#[cfg(not(feature = "monitor"))]
fn asking_for_metrics_names_the_missing_feature() {
    let host = Host::new();
    let refusal = host.finish(&mut host.program("serve --metrics 127.0.0.1:0"));
    assert!(refusal.unwrap_err().contains("`monitor` feature"));
}

#[test]
#[cfg(feature = "monitor")]
fn metrics_count_what_happened_and_health_follows_the_shards() {
    for (shards, health) in [(1, "200 OK"), (50, "503 Service Unavailable")] {
        let host = Host::new();
        host.discord.recommend_shards(shards);
        let bot = host
            .discord
            .run(&mut host.program("serve --metrics 127.0.0.1:0"));
        let get = |path| super::monitored(&bot, path);
        let user = host.discord.user(1);
        host.discord.fail_next([Fault::Refuse(502, 0)]);
        user.slash("/roll dice:1d6");
        user.slash("/roll dice:1d6+");
        assert!(get("/health").contains(health));

        // An interaction is counted just after its reply has arrived.
        let mut reports = (0..10_000).map(|_| get("/metrics"));
        let report = reports.find(|report| report.contains("firefight_reply_seconds_count 2"));
        let report = report.unwrap();
        for line in [
            "firefight_interactions_total{outcome=\"answered\"} 1",
            "firefight_interactions_total{outcome=\"refused\"} 1",
            "firefight_discord_errors_total 1",
            "firefight_undelivered_replies_total 0",
        ] {
            assert!(report.contains(line), "{line} is not in:\n{report}");
        }
    }
}
