version: 1
fingerprint: 1d1410994c13f20f
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-accented-name-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"My dog is called Žofie."}],"infer":false,"user_id":"memcontract-accented-name-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"d330abde-965d-4838-968c-068bd4511d16","memory":"My dog is called Žofie.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-accented-name-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"d330abde-965d-4838-968c-068bd4511d16","memory":"My dog is called Žofie.","hash":"f93e832b611d274cc6d68985372b0489","metadata":null,"created_at":"2026-12-25T16:10:21.445878+00:00","updated_at":"2026-12-25T16:10:21.445878+00:00","user_id":"memcontract-accented-name-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['2.0']
      body: '{"query":"What is the dog called?","filters":{"user_id":"memcontract-accented-name-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"d330abde-965d-4838-968c-068bd4511d16","memory":"My dog is called Žofie.","hash":"f93e832b611d274cc6d68985372b0489","metadata":null,"score":0.6435400247573853,"created_at":"2026-12-25T16:10:21.445878+00:00","updated_at":"2026-12-25T16:10:21.445878+00:00","user_id":"memcontract-accented-name-00000000000000000000","role":"user"}]}'
