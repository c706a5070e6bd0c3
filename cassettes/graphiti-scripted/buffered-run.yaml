# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: aab8161e0cae9189
  step 1: c166b8f7e7693838
  the messages of step 1: d126193f7c34598f
  step 2: 567b2801e8b068b1
  the messages of step 2: 3afe169fcb42e375
  step 3: f03b4cceeb00de80
samples:
  - skipped: the adapter `graphiti` lacks buffered runs
