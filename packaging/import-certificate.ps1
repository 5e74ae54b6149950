# Puts WINDOWS_CERTIFICATE, a .pfx in base64, in the user's store, and prints its thumbprint.
$ErrorActionPreference = 'Stop'
$file = New-TemporaryFile
try {
  [IO.File]::WriteAllBytes($file.FullName, [Convert]::FromBase64String($env:WINDOWS_CERTIFICATE))
  $password = ConvertTo-SecureString $env:WINDOWS_CERTIFICATE_PASSWORD -AsPlainText -Force
  (Import-PfxCertificate -FilePath $file.FullName -CertStoreLocation Cert:\CurrentUser\My -Password $password).Thumbprint
} finally {
  Remove-Item $file
}
