use crate::home::{Home, STATE};
use crate::terminal::{PAGE_DOWN, ctrl};

#[test]
fn the_whole_workshop_runs_on_page_down_alone() {
    let home = Home::new();
    let terminal = &mut home.start("lesson");
    let mut steps = Vec::new();
    while !terminal.sees(" of 24").text().contains("last step") {
        let text = terminal.text();
        steps.extend(text.split(" of 24").next().and_then(|it| it.rsplit(' ').next()?.parse::<usize>().ok()));
        terminal.send(PAGE_DOWN).wait_until("change", |screen| screen.contents() != text);
        terminal.settle();
    }
    steps.dedup();
    assert_eq!(steps, Vec::from_iter(1..=24));
    assert_eq!(terminal.send("q").status(), 0);
    assert!(!home.path(STATE).exists());
}

#[test]
fn a_lesson_is_built_from_the_editor_presented_and_reloaded() {
    let home = Home::new();
    let terminal = &mut home.start("");
    terminal.send(":add this\rmine.toml\rFirst a board\r\t:add this\r\rThen a game\r:present\rmine.toml\r");
    terminal.sees("First a board").sees("1 of 2").send(PAGE_DOWN).sees("Then a game");

    let lesson = home.read("mine.toml");
    home.write("mine.toml", lesson.replace("Then a game", "Now tiles"));
    terminal.send(&ctrl('l')).sees("Now tiles");
    home.write("mine.toml", lesson.replace("ask", "aks"));
    terminal.send(&ctrl('l')).sees("unknown key").sees("Now tiles");
}
