type 'a t = { lock : Mutex.t; entries : 'a option Dynarray.t }

let create () : 'a t = { lock = Mutex.create (); entries = Dynarray.create () }

let get (roots : 'a t) (index : int) : 'a =
  Mutex.protect roots.lock (fun () -> Option.get (Dynarray.get roots.entries index))

let set (roots : 'a t) (index : int) (entry : 'a option) : unit =
  Mutex.protect roots.lock (fun () ->
      while Dynarray.length roots.entries <= index do
        Dynarray.add_last roots.entries None
      done;
      Dynarray.set roots.entries index entry)
