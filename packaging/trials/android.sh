# shellcheck shell=bash
# The APK, on the emulator that adb sees. The touches and keys are the system's. The page is only
# read, through the debugging socket that a web view has on an image without the Play Store.

port=

page() {
  node --experimental-websocket packaging/trials/android-page.js "$port" "$@"
}

expect() {
  wait_for "$1" page shows "$1"
}

tap() {
  local place
  place=$(wait_for "$1" page place "$1")
  adb shell input tap "$place"
}

play() {
  local move
  for move in "$@"; do
    tap "[data-spot=${move%-*}]"
    expect '[data-target]'
    tap "[data-spot=${move#*-}]"
    expect '.board:not(:has([data-target]))'
  done
}

back() {
  adb shell input keyevent KEYCODE_BACK
}

screenshot() {
  adb exec-out screencap -p >"$EVIDENCE/$1.png"
}

pid_of_app() {
  adb shell pidof "$APP_ID" | tr -d '\r'
}

is_running() { pid_of_app >/dev/null; }
has_ended() { ! is_running; }

open_app() {
  adb shell am start -W -n "$APP_ID/.MainActivity"
  wait_for "the app's process" is_running
  port=$(adb forward tcp:0 "localabstract:webview_devtools_remote_$(pid_of_app)")
  expect '[data-game=hanoi]'
}

run_trial() {
  local apk
  apk=$(the_one dist/pino-a-pino-*-android*.apk)
  adb wait-for-device
  adb install -r "$apk"
  adb shell pm clear "$APP_ID"
  adb logcat -c
  open_app
  screenshot 1-home

  # A run can be continued only from its second phase on.
  tap '[data-game=hanoi]'
  play A-C A-B C-B A-C B-A B-C A-C
  tap '[data-action=next]'
  play A-B
  screenshot 2-a-move

  back
  expect '[data-action=resume]'
  screenshot 3-back-pauses
  back
  expect '[data-game=hanoi]'

  adb shell am force-stop "$APP_ID"
  wait_for "the app to be killed" has_ended
  open_app
  tap '[data-game=hanoi]'
  tap '[data-action=continue]'
  expect '[data-spot=B][data-pieces="1"]'
  screenshot 4-continued-after-a-kill
}

finish_trial() {
  # With no device, logcat would wait for one.
  adb get-state >/dev/null || return
  adb logcat -d >"$EVIDENCE/log.txt"
  screenshot last
}
