# What the scripts that watch a window share. They set $scratch, and start Cabinet with -Dcabinet.probe=$scratch/probe.json.

fail() {
  echo "FAILED: $1" >&2
  tail -n 20 "$scratch/output" >&2 || true
  exit 1
}

# Takes the Debian packages, then the programs that they bring.
need() {
  for program in "${@:2}"; do
    command -v "$program" >/dev/null || { echo "There is no $program. On Debian: sudo apt install $1" >&2 && exit 2; }
  done
}

# Takes what is awaited, in words, and a command that succeeds once it has happened.
await() {
  for _ in $(seq 240); do
    if "${@:2}" >/dev/null 2>&1; then
      echo "ok: $1"
      return
    fi
    sleep 0.25
  done
  fail "$1"
}

shows() { jq --exit-status "$1" "$scratch/probe.json" | grep -qx true; }

await_launcher() {
  await "the launcher shows three games" \
    shows '.screen == "launcher" and (.texts | contains(["Chase", "Slide Puzzle", "Tetris"]))'
}

await_play() {
  await "the game is live" shows '.screen == "play" and .phase == "playing"'
  await "it draws 60 more frames" shows ".screen == \"play\" and .frame > $(jq '.frame + 60' "$scratch/probe.json")"
}

# Fails unless the picture has Cabinet's background, and more colours than an empty window would.
check_picture() {
  convert "$1" -format %c histogram:info:"$scratch/colours"
  grep -q '#0E1117' "$scratch/colours" && [ "$(wc -l <"$scratch/colours")" -gt 200 ] || fail "$1 does not show Cabinet"
  echo "ok: $1 is drawn"
}
