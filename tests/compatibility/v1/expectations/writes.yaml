version: 1
description: Every kind of write.
ticket: https://example.com/tickets/7
transcript: talk
tags: [smoke]
critical: true
scope: {properties: {desk: "007"}, id_suffix: -a}
targets: {served: {skip: Engram can neither update nor purge.}}
steps:
  - {add: first, metadata: {source: chat}, operations: {create: {min: 1, must_include: [Ghent]}}}
  - {add: second, operations: {update_or_delete: {min: 1}}}
  - {list: all, grounded: true, must_include: [{date: 2026-03-09}]}
  - {seed: [{file: corpus.txt}, {text: I row., metadata: {n: 3}}], unchanged: true}
  - {update: row, to: I sail.}
  - {delete: {any_of: [bees, {regex: 'wasps?'}]}}
  - {restart: service}
  - {search: sail, filters: {n: 3}, threshold: 0, within: 1s, only: [{exact: I sail.}]}
  - {repeat: 2, as: bo, steps: [{parallel: [{seed: One.}, {wait: 1ms}]}]}
  - {seed: {text: [{filler: 40KB}]}, status: refused}
  - {purge: user}
