from voice_codenames.hearing.own_voice import OwnVoice


def asking():
    voice = OwnVoice()
    voice.add("Otter? Yes or no", 10.0, 12.0)
    return voice


def test_only_overlapping_announcements_count():
    assert asking().words(9.0, 10.5) == ("otter", "yes", "or", "no")
    assert asking().words(8.0, 9.9) == asking().words(12.1, 13.0) == ()


def test_words_that_must_be_over_do_not_mask_a_quick_answer():
    assert "yes" not in asking().words(11.85, 12.5)


def test_a_hush_forgets_the_rest():
    voice = asking()
    voice.add("Otter? Yes or no", 10.0, 10.3)
    assert voice.words(10.0, 12.0) == ("otter",)
