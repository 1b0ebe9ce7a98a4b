use crate::support::*;

#[test]
fn swap2_between_friends_in_plain_mode() {
    for language in ["en", "zh"] {
        let flags =
            ["--board=gomoku", "--opening=swap2", "--opponent=human", "--language", language];
        let input = "1\nh8\nblack\ni9\nj10\ng7\nadd\ng7\ng8\n执白\nk11\nundo\nundo\n";
        let said = Home::new().run(&flags, input).stdout;
        insta::assert_snapshot!(language, said);
    }
}

#[test]
fn the_plain_menu_sets_the_opening_and_its_stones_are_said() {
    let said = Home::new().run(&["--seed=1"], "10 gomoku\n14 balanced\n3\n").stdout;
    assert!(said.contains("14. Opening: Balanced"), "{said}");
    let stones = said.matches(" played ").count();
    assert!(said.contains(&format!("The first {stones} stones are the opening.")), "{said}");
}

#[test]
fn an_opening_that_does_not_fit_is_refused_as_a_flag() {
    for flags in
        [&["--opening=swap2"][..], &["--opening=balanced", "--board=gomoku", "--rule=misere"]]
    {
        let output = run(flags);
        assert!(output.status == Some(2) && output.stderr.contains("at least 9x9"), "{flags:?}");
    }
    assert_eq!(run(&["--opening=free"]).status, Some(0));
}
