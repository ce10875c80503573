"""An order is obeyed only when it is what the whole sentence says."""

from dataclasses import replace

import pytest

from voice_codenames.phrases import commands as c
from voice_codenames.phrases.context import Awaiting, Context, Situation
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.phrasings import describe
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict

LOBBY = Context(
    situation=Situation.LOBBY, players=("anna", "ben", "dan"), own_words=("gary", "fish and chips")
)
PLAYING = replace(LOBBY, situation=Situation.PLAYING, awaiting=Awaiting.GUESS, board=("soccer", "whale"))
OVER = replace(PLAYING, situation=Situation.OVER, awaiting=Awaiting.NOTHING, clues=("break", "clock"))


def order(text, context=LOBBY):
    return understand(f"Mission control, {text}", context)[0]


def timer(seconds):
    return c.ChangeSetting("timer", str(seconds))


def check(text, command, context=LOBBY):
    heard = order(text, context)
    assert (heard.verdict, heard.command) == (Verdict.ACT, command)
    assert "{" not in describe(command)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("timer three quarters of a minute", timer(45)),
        ("timer a minute and a quarter", timer(75)),
        ("timer one and a half minutes", timer(90)),
        ("set the timer to half a minute", timer(30)),
        ("cut the timer down to a minute", timer(60)),
        ("turn the volume up by one", c.AdjustSetting("volume", 1)),
        ("turn the volume down by two", c.AdjustSetting("volume", -2)),
        ("turn the volume down to two", c.ChangeSetting("volume", "2")),
        ("make the timer thirty seconds shorter", c.AdjustSetting("timer", -30)),
        ("speak more slowly", c.AdjustSetting("speed", -1)),
        ("you're talking too fast", c.AdjustSetting("speed", -1)),
        ("add twenty seconds to the timer", c.ExtendTimer(20)),
        ("take half a minute off the clock", c.ExtendTimer(-30)),
        ("resume the timer", c.ResumeTimer()),
        ("pause the timer", c.Pause()),
    ],
)
def test_amounts(text, command):
    check(text, command)


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("add Cleo and deal teams", (c.AddPlayers(("cleo",)), c.DealTeams())),
        ("add Cleo and Eve, then start the game", (c.AddPlayers(("cleo", "eve")), c.Start())),
        ("timer 45 seconds and countdown 3 seconds", (timer(45), c.ChangeSetting("countdown", "3"))),
        ("two minutes per turn for everyone", (timer(120), c.ChangeSetting("automatic-timer", "on"))),
        ("put Anna on red and Ben on blue", (c.Assign(("anna",), "red"), c.Assign(("ben",), "blue"))),
        ("Play duet. Deal teams. Start.", (c.ChooseMode("duet"), c.DealTeams(), c.Start())),
    ],
)
def test_several_orders(text, orders):
    check(text, c.Several(orders))


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("remove Anna, sorry, remove Ben", c.RemovePlayers(("ben",))),
        ("timer two minutes and thirty seconds", timer(150)),
        ("start, duet", c.Start("duet")),
        ("there are four of us and we have a six-year-old", c.DescribeParty(4, child=True)),
        ("play pictures and words", c.ChooseMode("mixed")),
        ("add the word fish and chips", c.AddWords(("fish and chips",))),
        ("add the word hen do", c.AddWords(("hen do",))),
        ("add the words hen party and tea break", c.AddWords(("hen party", "tea break"))),
        ("remove the word fish and chips", c.RemoveWords(("fish and chips",))),
        ("save our words as birthday", c.SaveWords("birthday")),
        ("change red's name to Gin and Bear It", c.NameTeam("gin and bear it", "red")),
        ("Anna, Ben and Dan are red", c.Assign(("anna", "ben", "dan"), "red")),
        ("don't put Anna and Ben on the same team", c.KeepApart(("anna", "ben"))),
        ("swap Dan and Anna", c.Assign(("dan", "anna"))),
        ("which team am I on?", c.AskTeams()),
        ("Dan guesses for both teams", c.GuessForBoth(("dan",))),
        ("it's just the two of us tonight", c.DescribeParty(2)),
        ("I'm on my own", c.DescribeParty(1)),
        ("we have a seven-year-old", c.DescribeParty(child=True)),
        ("show Anna her key", c.ShowKey(player="anna")),
        ("hang on, we need more time with the key", c.ShowKey()),
    ],
)
def test_one_order(text, command):
    check(text, command)


@pytest.mark.parametrize(
    "text",
    [
        "set the timer to 45 seconds with a countdown of 3",
        "start the game with 12 cards",
        "start the game without Ben",
        "start the game and order a pizza",
        "deal the teams so that Anna gets Ben",
        "make Anna the red spymaster against blue",
        "volume by two",
    ],
)
def test_what_is_left_over_is_not_dropped_in_silence(text):
    assert order(text).verdict is Verdict.ASK


@pytest.mark.parametrize("text", ["don't remove Anna", "what if we quit", "she said start the game"])
def test_an_order_that_is_forbidden_or_supposed_opens_no_question(text):
    meanings = understand(f"Mission control, {text}", LOBBY)
    assert all(each.kind is Kind.UNCLEAR for each in meanings[:1])


def test_a_move_is_not_lost_behind_an_order():
    heard = order("turn over whale and start the timer", PLAYING)
    assert (heard.verdict, heard.command) == (Verdict.ASK, c.GuessCard("whale"))


def test_an_exact_order_is_not_lost_among_other_talk():
    assert order("close the game, the last bus to the station leaves at ten", OVER).command == c.Exit()


def test_names_are_read_back_as_a_list():
    assert describe(c.KeepApart(("anna", "ben", "mary jane"))) == "keep Anna, Ben and Mary Jane apart"


def test_two_switches_may_share_a_value():
    both = c.Several((c.ChangeSetting("compounds", "off"), c.ChangeSetting("acronyms", "off")))
    assert order("turn compounds and acronyms off").command == both


def test_what_a_clue_meant():
    check("Anna meant break for soccer", c.TellMeaning(("soccer",), "break", "anna"), OVER)
    check("I meant whale and soccer", c.TellMeaning(("whale", "soccer")), OVER)
    check("what did clock mean?", c.Define("clock"), OVER)
    assert order("Anna meant break for tennis", OVER).command == c.Incomplete(Kind.MEANT)


def test_cards_answer_the_hosts_question_but_guesses_at_it_do_not():
    asked = replace(OVER, topic="meant")
    assert understand("Whale and soccer", asked)[0].command == c.TellMeaning(("whale", "soccer"))
    assert not understand("Was it whale?", asked)
    assert not understand("I think she meant whale", asked)
    assert not understand("Whale and soccer", OVER)


def test_two_settings_need_no_pause_between_them():
    (order,) = understand("Mission control, volume five timer 30", Context())
    assert order.command == c.Several((c.ChangeSetting("volume", "5"), c.ChangeSetting("timer", "30")))
