version: 2
fingerprint: 7848662651a1a5a3
interactions:
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: [start]
      body: '{"limit":100,"user_id":"memcontract-shelf-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [], "total": 0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: [start]
      body: '{"limit":100,"user_id":"memcontract-shelf-bo-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [], "total": 0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"input":{"pre_extracted":{"items":[{"content":"Jar 1","topic":"UserKnowledge"},{"content":"Jar 2","topic":"UserKnowledge"},{"content":"Jar 3","topic":"UserKnowledge"},{"content":"Jar 4","topic":"UserKnowledge"},{"content":"Jar 5","topic":"UserKnowledge"},{"content":"Jar 6","topic":"UserKnowledge"},{"content":"Jar 7","topic":"UserKnowledge"},{"content":"Jar 8","topic":"UserKnowledge"},{"content":"Jar 9","topic":"UserKnowledge"}]}},"user_id":"memcontract-shelf-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"run_id": "7f9505be-0b49-4d88-ac78-a3b30f6b90eb", "status": "running"}'
  - request:
      method: GET
      uri: http://service.invalid/v1/runs/7f9505be-0b49-4d88-ac78-a3b30f6b90eb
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
        string: '{"run_id": "7f9505be-0b49-4d88-ac78-a3b30f6b90eb", "status": "completed", "group_id": "ef3c40ae-ef19-5f75-b6f3-5acc8c8f3f4b", "user_id": "memcontract-shelf-00000000000000000000", "starting_step": 0, "input_type": "pre_extracted", "created_at": "2026-12-25T19:59:10.015Z", "updated_at": "2026-12-25T19:59:10.016Z", "committed_operations": {"created": [{"memory_id": "352d4a6d-50f7-4018-bbb9-1635c3cf0f2f", "committed_at": "2026-12-25T19:59:10.016Z"}, {"memory_id": "1012bd3c-cf9b-476e-a93b-d05e145b20b5", "committed_at": "2026-12-25T19:59:10.016Z"}, {"memory_id": "d1984787-77cb-4f7c-9cc5-cbcb3eb1a1c0", "committed_at": "2026-12-25T19:59:10.016Z"}, {"memory_id": "40168917-072a-4415-a573-585b1b8396fc", "committed_at": "2026-12-25T19:59:10.016Z"}, {"memory_id": "170337f3-8f59-47be-8b85-f2c414d11192", "committed_at": "2026-12-25T19:59:10.016Z"}, {"memory_id": "297981c2-7a3b-423b-9f21-e3a4934688f9", "committed_at": "2026-12-25T19:59:10.016Z"}, {"memory_id": "dd193950-0db0-4a6b-acd3-943695641be1", "committed_at": "2026-12-25T19:59:10.016Z"}, {"memory_id": "35b0faeb-68a4-4220-b757-aa3bc2281474", "committed_at": "2026-12-25T19:59:10.016Z"}, {"memory_id": "c8a0e1d6-f7cc-479e-b369-089889b7585a", "committed_at": "2026-12-25T19:59:10.016Z"}], "updated": [], "deleted": []}}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['1.0']
      body: '{"limit":100,"user_id":"memcontract-shelf-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "352d4a6d-50f7-4018-bbb9-1635c3cf0f2f", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Jar 1", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.016Z", "updated_at": "2026-12-25T19:59:10.016Z"}, {"id": "1012bd3c-cf9b-476e-a93b-d05e145b20b5", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Jar 2", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.016Z", "updated_at": "2026-12-25T19:59:10.016Z"}, {"id": "d1984787-77cb-4f7c-9cc5-cbcb3eb1a1c0", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Jar 3", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.016Z", "updated_at": "2026-12-25T19:59:10.016Z"}, {"id": "40168917-072a-4415-a573-585b1b8396fc", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Jar 4", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.016Z", "updated_at": "2026-12-25T19:59:10.016Z"}, {"id": "170337f3-8f59-47be-8b85-f2c414d11192", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Jar 5", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.016Z", "updated_at": "2026-12-25T19:59:10.016Z"}, {"id": "297981c2-7a3b-423b-9f21-e3a4934688f9", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Jar 6", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.016Z", "updated_at": "2026-12-25T19:59:10.016Z"}, {"id": "dd193950-0db0-4a6b-acd3-943695641be1", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Jar 7", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.016Z", "updated_at": "2026-12-25T19:59:10.016Z"}, {"id": "35b0faeb-68a4-4220-b757-aa3bc2281474", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Jar 8", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.016Z", "updated_at": "2026-12-25T19:59:10.016Z"}, {"id": "c8a0e1d6-f7cc-479e-b369-089889b7585a", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Jar 9", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.016Z", "updated_at": "2026-12-25T19:59:10.016Z"}], "total": 9}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['2.0']
      body: '{"limit":100,"user_id":"memcontract-shelf-bo-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [], "total": 0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"input":{"pre_extracted":{"items":[{"content":"Cup 1","topic":"UserKnowledge"}]}},"user_id":"memcontract-shelf-bo-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"run_id": "3b1ddfab-7c9a-43b6-a53d-d0044f1d55c0", "status": "running"}'
  - request:
      method: GET
      uri: http://service.invalid/v1/runs/3b1ddfab-7c9a-43b6-a53d-d0044f1d55c0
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
        string: '{"run_id": "3b1ddfab-7c9a-43b6-a53d-d0044f1d55c0", "status": "completed", "group_id": "ef3c40ae-ef19-5f75-b6f3-5acc8c8f3f4b", "user_id": "memcontract-shelf-bo-00000000000000000000", "starting_step": 0, "input_type": "pre_extracted", "created_at": "2026-12-25T19:59:10.094Z", "updated_at": "2026-12-25T19:59:10.095Z", "committed_operations": {"created": [{"memory_id": "adff7bd9-5ab9-4088-b015-023bfdf8c0e4", "committed_at": "2026-12-25T19:59:10.095Z"}], "updated": [], "deleted": []}}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['2.0']
      body: '{"limit":100,"user_id":"memcontract-shelf-bo-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "adff7bd9-5ab9-4088-b015-023bfdf8c0e4", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Cup 1", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-bo-00000000000000000000", "created_at": "2026-12-25T19:59:10.095Z", "updated_at": "2026-12-25T19:59:10.095Z"}], "total": 1}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['3.0']
      body: '{"limit":100,"user_id":"memcontract-shelf-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        pieces:
          - [4, 0, 2771]
        checksum: e8da84b877652ace
  - request:
      method: POST
      uri: http://service.invalid/v1/memories
      headers:
        x-memcontract-step: ['3.0']
      body: '{"input":{"conversation":{"messages":[{"role":"user","content":"I keep bees."}]}},"user_id":"memcontract-shelf-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"run_id": "f6ba8d80-21f7-4d72-a1d5-68d1ff17e974", "status": "running"}'
  - request:
      method: GET
      uri: http://service.invalid/v1/runs/f6ba8d80-21f7-4d72-a1d5-68d1ff17e974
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
        string: '{"run_id": "f6ba8d80-21f7-4d72-a1d5-68d1ff17e974", "status": "completed", "group_id": "ef3c40ae-ef19-5f75-b6f3-5acc8c8f3f4b", "user_id": "memcontract-shelf-00000000000000000000", "starting_step": 0, "input_type": "conversation", "created_at": "2026-12-25T19:59:10.155Z", "updated_at": "2026-12-25T19:59:10.155Z", "committed_operations": {"created": [{"memory_id": "9416375d-51dd-43eb-8792-50a183d28018", "committed_at": "2026-12-25T19:59:10.155Z"}], "updated": [], "deleted": []}}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['3.0']
      body: '{"limit":100,"user_id":"memcontract-shelf-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        pieces:
          - [9, 0, 2715]
          - ' "updated_at": "2026-12-25T19:59:10.016Z"}, {"id": "9416375d-51dd-43eb-8792-50a183d28018", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "I keep bees.", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.155Z", "updated_at": "2026-12-25T19:59:10.155Z"}], "total": 10}'
        checksum: f0e9e495f8c2e4b6
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['4.0']
      body: '{"limit":100,"user_id":"memcontract-shelf-bo-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "adff7bd9-5ab9-4088-b015-023bfdf8c0e4", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Cup 1", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-bo-00000000000000000000", "created_at": "2026-12-25T19:59:10.095Z", "updated_at": "2026-12-25T19:59:10.095Z"}], "total": 1}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories
      headers:
        x-memcontract-step: ['4.0']
      body: '{"input":{"conversation":{"messages":[{"role":"user","content":"I own a kayak."}]}},"user_id":"memcontract-shelf-bo-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"run_id": "cfc43c8d-09d1-4b5f-a125-2d75e53be0df", "status": "running"}'
  - request:
      method: GET
      uri: http://service.invalid/v1/runs/cfc43c8d-09d1-4b5f-a125-2d75e53be0df
      headers:
        x-memcontract-step: ['4.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"run_id": "cfc43c8d-09d1-4b5f-a125-2d75e53be0df", "status": "completed", "group_id": "ef3c40ae-ef19-5f75-b6f3-5acc8c8f3f4b", "user_id": "memcontract-shelf-bo-00000000000000000000", "starting_step": 0, "input_type": "conversation", "created_at": "2026-12-25T19:59:10.230Z", "updated_at": "2026-12-25T19:59:10.231Z", "committed_operations": {"created": [{"memory_id": "07c0a7da-550c-43b4-9753-8d053318ba68", "committed_at": "2026-12-25T19:59:10.231Z"}], "updated": [], "deleted": []}}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['4.0']
      body: '{"limit":100,"user_id":"memcontract-shelf-bo-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "adff7bd9-5ab9-4088-b015-023bfdf8c0e4", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Cup 1", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-bo-00000000000000000000", "created_at": "2026-12-25T19:59:10.095Z", "updated_at": "2026-12-25T19:59:10.095Z"}, {"id": "07c0a7da-550c-43b4-9753-8d053318ba68", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "I own a kayak.", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-bo-00000000000000000000", "created_at": "2026-12-25T19:59:10.231Z", "updated_at": "2026-12-25T19:59:10.231Z"}], "total": 2}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['5.0']
      body: '{"limit":100,"user_id":"memcontract-shelf-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        pieces:
          - [12, 0, 3084]
        checksum: f0e9e495f8c2e4b6
  - request:
      method: DELETE
      uri: http://service.invalid/v1/memories/1012bd3c-cf9b-476e-a93b-d05e145b20b5?user_id=memcontract-shelf-00000000000000000000
      headers:
        x-memcontract-step: ['5.0']
      body: null
    response:
      status:
        code: 204
        message: No Content
      headers: {}
      body:
        string: ''
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['5.0']
      body: '{"limit":100,"user_id":"memcontract-shelf-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        pieces:
          - [17, 0, 318]
          - [17, 623, 3071]
          - ' "total": 9}'
        checksum: 5b1fc8218919ed84
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['6.0']
      body: '{"limit":100,"user_id":"memcontract-shelf-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        pieces:
          - [19, 0, 2778]
        checksum: 5b1fc8218919ed84
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/search
      headers:
        x-memcontract-step: ['7.0']
      body: '{"query":"Cup 1","retrieval_config":{"retrieval_type":"hybrid","limit":20},"user_id":"memcontract-shelf-bo-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "adff7bd9-5ab9-4088-b015-023bfdf8c0e4", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Cup 1", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-bo-00000000000000000000", "created_at": "2026-12-25T19:59:10.095Z", "updated_at": "2026-12-25T19:59:10.095Z", "score": 0.864665}, {"id": "07c0a7da-550c-43b4-9753-8d053318ba68", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "I own a kayak.", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-bo-00000000000000000000", "created_at": "2026-12-25T19:59:10.231Z", "updated_at": "2026-12-25T19:59:10.231Z", "score": 0.0}], "total": 2}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/search
      headers:
        x-memcontract-step: ['7.0']
      body: '{"query":"bees","retrieval_config":{"retrieval_type":"hybrid","limit":10},"user_id":"memcontract-shelf-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        pieces:
          - '{"memories": [{"id": "9416375d-51dd-43eb-8792-50a183d28018",'
          - [20, 2500, 2722]
          - ' "updated_at": "2026-12-25T19:59:10.155Z", "score": 0.864665},'
          - [20, 2148, 2410]
          - ' "updated_at": "2026-12-25T19:59:10.016Z", "score": 0.0},'
          - [20, 1843, 2105]
          - ' "updated_at": "2026-12-25T19:59:10.016Z", "score": 0.0},'
          - [20, 1538, 1800]
          - ' "updated_at": "2026-12-25T19:59:10.016Z", "score": 0.0},'
          - [20, 1233, 1495]
          - ' "updated_at": "2026-12-25T19:59:10.016Z", "score": 0.0},'
          - [20, 928, 1190]
          - ' "updated_at": "2026-12-25T19:59:10.016Z", "score": 0.0},'
          - [20, 623, 885]
          - ' "updated_at": "2026-12-25T19:59:10.016Z", "score": 0.0},'
          - [20, 318, 580]
          - ' "updated_at": "2026-12-25T19:59:10.016Z", "score": 0.0}, {"id": "352d4a6d-50f7-4018-bbb9-1635c3cf0f2f", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "Jar 1", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shelf-00000000000000000000", "created_at": "2026-12-25T19:59:10.016Z", "updated_at": "2026-12-25T19:59:10.016Z", "score": 0.0}], "total": 9}'
        checksum: 37c6107566377366
