//! A fault of the machine is never a student's mark.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Output};

use crate::solved;
use crate::support::{program, read_all, succeeds, under, write_all};

/// Marks one right submission, and returns its row if there are marks at all.
fn mark(set_up: impl FnOnce(&mut Command) -> &mut Command) -> (Output, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let work = solved().replace("board.rs", "let rows =", "let _unlucky = 13;\n    let rows =");
    write_all(folder.path(), &under("one/", work.loose()));
    let output = set_up(program(folder.path()).args(["grade", "one"])).output().unwrap();
    let sheet = fs::read_to_string(folder.path().join("marks/marks.csv")).ok();
    (output, sheet.map(|sheet| sheet.lines().nth(1).unwrap().to_owned()))
}

#[track_caller]
fn assert_stopped((output, row): (Output, Option<String>), cause: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && said.contains(cause), "{said}");
    assert_eq!(row, None);
}

/// Puts a Rust on the PATH whose compilers run `before` first.
fn rust_that(before: &str, folder: &Path) -> String {
    let real = succeeds(Command::new("rustc").args(["--print", "sysroot"])).stdout;
    let (real, fake) = (str::from_utf8(&real).unwrap().trim(), folder.display());
    fs::create_dir(folder.join("bin")).unwrap();
    symlink(format!("{real}/lib"), folder.join("lib")).unwrap();
    for tool in ["rustc", "clippy-driver", "rustfmt"] {
        let script = format!(
            "#!/bin/sh\n[ \"$*\" = '--print sysroot' ] && echo '{fake}' && exit\n\
             {before}\nexec '{real}/bin/{tool}' \"$@\""
        );
        fs::write(folder.join("bin").join(tool), script).unwrap();
        fs::set_permissions(folder.join("bin").join(tool), PermissionsExt::from_mode(0o755))
            .unwrap();
    }
    format!("{fake}/bin:{}", std::env::var("PATH").unwrap())
}

#[test]
fn a_compiler_that_is_killed_costs_the_student_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = rust_that("grep -qrs _unlucky src && kill -9 $$", folder.path());
    let row = mark(|grade| grade.env("PATH", path)).1.unwrap();
    assert!(
        row.contains("Step 2 is not judged. The compiler failed") && row.ends_with(','),
        "{row}"
    );
    assert!(!row.contains("did not compile") && row.matches("not judged").count() == 1, "{row}");
}

#[test]
fn a_compiler_that_stays_broken_stops_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let broken = folder.path().join("broken");
    let before =
        format!("grep -qrs _unlucky src && touch {broken:?}; [ -e {broken:?} ] && kill -9 $$");
    let path = rust_that(&before, folder.path());
    assert_stopped(mark(|grade| grade.env("PATH", path)), "the solution did not get full marks");
}

#[test]
fn a_temporary_file_that_cannot_be_written_stops_the_run() {
    assert_stopped(mark(|grade| grade.env("TMPDIR", "/absent/folder")), "/absent/folder");
}

/// Runs `grade` with a temporary folder that holds only `size`, and that no other program sees.
fn with_small_folder(grade: &Command, folder: &Path, size: &str) -> Command {
    let script = format!("mount -t tmpfs -o size={size} small \"$TMPDIR\" && exec \"$@\"");
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh", "-c", &script, "sh"]);
    command.arg(grade.get_program()).args(grade.get_args());
    command.envs(grade.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.env("TMPDIR", folder).current_dir(grade.get_current_dir().unwrap_or(folder));
    command
}

#[test]
fn a_full_temporary_folder_is_named_and_the_cache_is_left_alone() {
    let small = tempfile::tempdir().unwrap();
    let trial = with_small_folder(&Command::new("true"), small.path(), "4k").output();
    if !trial.is_ok_and(|trial| trial.status.success()) {
        eprintln!("Not tested: this system lets no test mount a small folder.");
        return;
    }
    // The room runs out at a different stage with each.
    for size in ["4k", "100k", "200k", "400k"] {
        let (output, row) = mark(|grade| {
            *grade = with_small_folder(grade, small.path(), size);
            grade
        });
        assert!(!String::from_utf8_lossy(&output.stderr).contains("may be damaged"), "{output:?}");
        assert_stopped((output, row), &format!("temporary folder {:?} is full", small.path()));
    }
}

#[test]
fn two_first_runs_at_once_take_turns_with_rustup() {
    let folder = tempfile::tempdir().unwrap();
    let path = rust_that("", folder.path());
    let [lib, away, rustup] = ["lib", "away", "bin/rustup"].map(|name| folder.path().join(name));
    fs::rename(&lib, &away).unwrap();
    // Like the real one, it fails if another has installed the same files meanwhile.
    fs::write(&rustup, format!("#!/bin/sh\nsleep 1\nmv {away:?} {lib:?}")).unwrap();
    fs::set_permissions(rustup, PermissionsExt::from_mode(0o755)).unwrap();
    let has_full_marks = || {
        let (output, row) = mark(|grade| grade.env("PATH", &path));
        assert!(row.is_some_and(|row| row.starts_with("one,,100,")), "{output:?}");
    };
    std::thread::scope(|threads| {
        threads.spawn(has_full_marks);
        has_full_marks();
    });
}

#[test]
fn a_damaged_cache_mends_itself() {
    // Runs take turns with rustup only if they share a cache.
    mark(|grade| grade);
    let cache = tempfile::tempdir().unwrap();
    let has_full_marks = || {
        let (output, row) = mark(|grade| grade.env("PAIRS_AND_PEGS_CACHE", cache.path()));
        assert!(row.is_some_and(|row| row.starts_with("one,,100,")), "{output:?}");
    };
    let named = |name: &str| {
        let paths = read_all(cache.path()).into_iter().map(|(path, _)| path);
        let found: Vec<_> = paths.filter(|path| path.contains(name)).collect();
        assert!(!found.is_empty(), "{name}");
        found.into_iter().map(|path| cache.path().join(path))
    };
    has_full_marks();
    named("/libchecks").chain(named("/librand.")).for_each(|path| fs::remove_file(path).unwrap());
    has_full_marks();
    for path in named("/librand_core") {
        // Its date stays, or Cargo would notice.
        let file = fs::File::options().write(true).open(path).unwrap();
        let date = file.metadata().unwrap().modified().unwrap();
        file.set_len(100).and_then(|()| file.set_modified(date)).unwrap();
    }
    has_full_marks();
}
