(* The protocol, for OCaml. Build it, and give the program to heapspec run --strict --command:
   ocamlopt json.mli json.ml roots.mli roots.ml value.ml domains.ml heap.ml adapter.ml -o adapter *)

let rec serve () : unit =
  match In_channel.input_line stdin with
  | None -> ()
  | Some line ->
    let request = Json.parse line in
    Printf.printf "%a\n" Json.print (Heap.answer request);
    (match request with Object [ ("flush", _) ] -> flush stdout | _ -> ());
    serve ()

let () = serve ()
