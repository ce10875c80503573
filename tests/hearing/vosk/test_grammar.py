from voice_codenames.hearing.vosk.grammar import Grammar
from voice_codenames.phrases.commands import Context, Leads


def grammar(context, unknown=()):
    return Grammar(context, lambda word: None if word in unknown else word).sentences


def test_it_holds_the_phrase_table_the_whole_board_and_ordinary_words():
    sentences = grammar(Context(board=("whale", "ship"), covered=frozenset({"ship"})))
    expected = {"final answer whale", "whale final answer", "final answer ship", "mission control undo"}
    assert expected | {"my clue is [unk] two", "wait", "people"} <= set(sentences)


def test_it_follows_the_hosts_own_leads():
    sentences = grammar(Context(board=("whale",), leads=Leads(guess="reveal")))
    assert "reveal whale" in sentences
    assert "final answer whale" not in sentences


def test_a_card_with_an_unknown_word_is_left_out_whole():
    sentences = grammar(Context(board=("big zog",)), unknown={"zog"})
    assert not any("zog" in sentence or sentence.endswith("answer big") for sentence in sentences)
