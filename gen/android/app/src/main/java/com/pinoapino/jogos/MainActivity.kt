package com.pinoapino.jogos

import android.graphics.Color
import android.media.AudioManager
import android.os.Bundle
import android.view.View
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    // The bars lie over the window's dark background, whichever theme the page has.
    val lightIcons = SystemBarStyle.dark(Color.TRANSPARENT)
    enableEdgeToEdge(lightIcons, lightIcons)
    super.onCreate(savedInstanceState)
    volumeControlStream = AudioManager.STREAM_MUSIC
    keepClearOfTheSystem(findViewById<View>(android.R.id.content))
  }

  /**
   * Web views before 140 give the page insets of 0, so their parent is padded instead. The insets
   * stop here, or a newer web view would make room a second time.
   */
  private fun keepClearOfTheSystem(content: View) {
    val covering = WindowInsetsCompat.Type.systemBars() or
      WindowInsetsCompat.Type.displayCutout() or
      WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val covered = insets.getInsets(covering)
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }
}
