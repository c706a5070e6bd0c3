version: 1
fingerprint: 040ead1d16dcb9ab
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-small-talk-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: I play the cello."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-small-talk-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:36.934240+00:00","updated_at":"2026-12-25T06:15:36.934240+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"bf74b4bc-4541-4762-b5cc-f6e1123a8cbd","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:36.934240+00:00","updated_at":"2026-12-25T06:15:36.934240+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"bf74b4bc-4541-4762-b5cc-f6e1123a8cbd","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:36.934240+00:00","updated_at":"2026-12-25T06:15:40.430096+00:00","completed_at":"2026-12-25T06:15:40.430096+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":7,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"bf74b4bc-4541-4762-b5cc-f6e1123a8cbd","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-small-talk-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"bf74b4bc-4541-4762-b5cc-f6e1123a8cbd","task_type":"retain","operation_id":"bf74b4bc-4541-4762-b5cc-f6e1123a8cbd","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.934240+00:00","updated_at":"2026-12-25T06:15:40.430096+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:39.175781+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.934240+00:00","updated_at":"2026-12-25T06:15:40.430096+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"c41eed49-20a9-463f-8e69-acd4fe987774","text":"user: I play the cello.","context":"","date":"2026-12-25T06:15:37.738492+00:00","fact_type":"world","document_id":"4983ba33-d836-4481-be79-8d5e8a00fb9c","mentioned_at":"2026-12-25T06:15:37.738492+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-small-talk-00000000000000000000_4983ba33-d836-4481-be79-8d5e8a00fb9c_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:38.384960+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"content":"user: Hi there! How are you?\nassistant: Very well, thank you.\nuser: Great, thanks. Bye!"}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-small-talk-00000000000000000000","items_count":1,"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:41.878988+00:00","updated_at":"2026-12-25T06:15:41.878988+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":25,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"87e7c742-4934-4c43-b0bf-a752c00dfe86","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:41.878988+00:00","updated_at":"2026-12-25T06:15:44.785941+00:00","completed_at":"2026-12-25T06:15:44.785941+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":25,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"87e7c742-4934-4c43-b0bf-a752c00dfe86","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-small-talk-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"87e7c742-4934-4c43-b0bf-a752c00dfe86","task_type":"retain","operation_id":"87e7c742-4934-4c43-b0bf-a752c00dfe86","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:41.878988+00:00","updated_at":"2026-12-25T06:15:44.785941+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:43.525760+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:41.878988+00:00","updated_at":"2026-12-25T06:15:44.785941+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"bf74b4bc-4541-4762-b5cc-f6e1123a8cbd","task_type":"retain","operation_id":"bf74b4bc-4541-4762-b5cc-f6e1123a8cbd","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.934240+00:00","updated_at":"2026-12-25T06:15:40.430096+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:39.175781+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.934240+00:00","updated_at":"2026-12-25T06:15:40.430096+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"22ba6cf4-2774-42c5-bb52-ad66f5177f97","text":"user: Hi there! How are you?\nassistant: Very well, thank you.\nuser: Great, thanks. Bye!","context":"","date":"2026-12-25T06:15:42.749728+00:00","fact_type":"world","document_id":"338677cb-015c-4e35-af74-ddaf2b211e2f","mentioned_at":"2026-12-25T06:15:42.749728+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-small-talk-00000000000000000000_338677cb-015c-4e35-af74-ddaf2b211e2f_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:43.375862+00:00","source_memory_ids":[]},{"id":"c41eed49-20a9-463f-8e69-acd4fe987774","text":"user: I play the cello.","context":"","date":"2026-12-25T06:15:37.738492+00:00","fact_type":"world","document_id":"4983ba33-d836-4481-be79-8d5e8a00fb9c","mentioned_at":"2026-12-25T06:15:37.738492+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-small-talk-00000000000000000000_4983ba33-d836-4481-be79-8d5e8a00fb9c_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:38.384960+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-small-talk-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"22ba6cf4-2774-42c5-bb52-ad66f5177f97","text":"user: Hi there! How are you?\nassistant: Very well, thank you.\nuser: Great, thanks. Bye!","context":"","date":"2026-12-25T06:15:42.749728+00:00","fact_type":"world","document_id":"338677cb-015c-4e35-af74-ddaf2b211e2f","mentioned_at":"2026-12-25T06:15:42.749728+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-small-talk-00000000000000000000_338677cb-015c-4e35-af74-ddaf2b211e2f_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:43.375862+00:00","source_memory_ids":[]},{"id":"c41eed49-20a9-463f-8e69-acd4fe987774","text":"user: I play the cello.","context":"","date":"2026-12-25T06:15:37.738492+00:00","fact_type":"world","document_id":"4983ba33-d836-4481-be79-8d5e8a00fb9c","mentioned_at":"2026-12-25T06:15:37.738492+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-small-talk-00000000000000000000_4983ba33-d836-4481-be79-8d5e8a00fb9c_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:38.384960+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
