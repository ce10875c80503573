"""Two small transformers, run with NumPy straight from their published weights.

We need a language model's hidden states after a shared prompt, which CTranslate2 does not give out,
and the texts are two or three tokens long, so plain matrix products are quick enough.
"""
