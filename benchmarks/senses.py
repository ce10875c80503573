"""How many meanings the words of each pack have.

python -m benchmarks.senses
"""

from statistics import mean

from voice_codenames.words import packs, wordnet
from voice_codenames.words.wordnet import Part


def noun_senses(word):
    return sum(sense.synset.part == Part.NOUN for sense in wordnet.senses(word))


def main():
    print(f"{'pack':<16} words  noun senses  all senses")
    for pack in packs.available().values():
        nouns = mean(map(noun_senses, pack.words))
        senses = mean(len(wordnet.senses(word)) for word in pack.words)
        print(f"{pack.name:<16} {len(pack.words):>5}  {nouns:>11.1f}  {senses:>10.1f}")


if __name__ == "__main__":
    main()
