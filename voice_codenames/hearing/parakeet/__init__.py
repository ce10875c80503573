"""NVIDIA's Parakeet, a token-and-duration transducer, as int8 on onnxruntime."""
