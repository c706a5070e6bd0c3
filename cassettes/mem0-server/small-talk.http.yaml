version: 1
fingerprint: 53a4227ebb0d6aec
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-small-talk-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"messages":[{"role":"user","content":"I play the cello."}],"infer":false,"user_id":"memcontract-small-talk-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"68222c48-dc92-4059-a876-591ba0264ae1","memory":"I play the cello.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-small-talk-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"68222c48-dc92-4059-a876-591ba0264ae1","memory":"I play the cello.","hash":"d1ceef3a4603a820d88be638e40a1bd7","metadata":null,"created_at":"2026-12-25T16:10:31.066428+00:00","updated_at":"2026-12-25T16:10:31.066428+00:00","user_id":"memcontract-small-talk-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"messages":[{"role":"user","content":"Hi there! How are you?"},{"role":"assistant","content":"Very well, thank you."},{"role":"user","content":"Great, thanks. Bye!"}],"infer":false,"user_id":"memcontract-small-talk-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"8471c218-f722-425a-94bb-86d0a399bfa2","memory":"Hi there! How are you?","event":"ADD","actor_id":null,"role":"user"},{"id":"6411408a-74d2-4ed9-9a20-df7aa7ccd896","memory":"Very well, thank you.","event":"ADD","actor_id":null,"role":"assistant"},{"id":"dff07adf-173d-4e4e-9d8f-e702583d6c39","memory":"Great, thanks. Bye!","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-small-talk-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"68222c48-dc92-4059-a876-591ba0264ae1","memory":"I play the cello.","hash":"d1ceef3a4603a820d88be638e40a1bd7","metadata":null,"created_at":"2026-12-25T16:10:31.066428+00:00","updated_at":"2026-12-25T16:10:31.066428+00:00","user_id":"memcontract-small-talk-00000000000000000000","role":"user"},{"id":"8471c218-f722-425a-94bb-86d0a399bfa2","memory":"Hi there! How are you?","hash":"4925c00ab9140abd235049a35219d58c","metadata":null,"created_at":"2026-12-25T16:10:32.465184+00:00","updated_at":"2026-12-25T16:10:32.465184+00:00","user_id":"memcontract-small-talk-00000000000000000000","role":"user"},{"id":"dff07adf-173d-4e4e-9d8f-e702583d6c39","memory":"Great, thanks. Bye!","hash":"2d13f6ec179d9ef7c101ea66a7e2fa57","metadata":null,"created_at":"2026-12-25T16:10:33.136750+00:00","updated_at":"2026-12-25T16:10:33.136750+00:00","user_id":"memcontract-small-talk-00000000000000000000","role":"user"},{"id":"6411408a-74d2-4ed9-9a20-df7aa7ccd896","memory":"Very well, thank you.","hash":"bd88bf1c0b55437063c49548e9fb90df","metadata":null,"created_at":"2026-12-25T16:10:32.867929+00:00","updated_at":"2026-12-25T16:10:32.867929+00:00","user_id":"memcontract-small-talk-00000000000000000000","role":"assistant"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-small-talk-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['3.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"68222c48-dc92-4059-a876-591ba0264ae1","memory":"I play the cello.","hash":"d1ceef3a4603a820d88be638e40a1bd7","metadata":null,"created_at":"2026-12-25T16:10:31.066428+00:00","updated_at":"2026-12-25T16:10:31.066428+00:00","user_id":"memcontract-small-talk-00000000000000000000","role":"user"},{"id":"8471c218-f722-425a-94bb-86d0a399bfa2","memory":"Hi there! How are you?","hash":"4925c00ab9140abd235049a35219d58c","metadata":null,"created_at":"2026-12-25T16:10:32.465184+00:00","updated_at":"2026-12-25T16:10:32.465184+00:00","user_id":"memcontract-small-talk-00000000000000000000","role":"user"},{"id":"dff07adf-173d-4e4e-9d8f-e702583d6c39","memory":"Great, thanks. Bye!","hash":"2d13f6ec179d9ef7c101ea66a7e2fa57","metadata":null,"created_at":"2026-12-25T16:10:33.136750+00:00","updated_at":"2026-12-25T16:10:33.136750+00:00","user_id":"memcontract-small-talk-00000000000000000000","role":"user"},{"id":"6411408a-74d2-4ed9-9a20-df7aa7ccd896","memory":"Very well, thank you.","hash":"bd88bf1c0b55437063c49548e9fb90df","metadata":null,"created_at":"2026-12-25T16:10:32.867929+00:00","updated_at":"2026-12-25T16:10:32.867929+00:00","user_id":"memcontract-small-talk-00000000000000000000","role":"assistant"}]}'
