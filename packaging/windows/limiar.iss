; The Windows installer. packaging/package.py defines Version, Bundle and Icon.

[Setup]
; An upgrade finds the older installation by this id, so it never changes.
AppId=Limiar
AppName=Limiar
AppVersion={#Version}
AppPublisher=The Limiar contributors
VersionInfoVersion={#Version}
DefaultDirName={autopf}\Limiar
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\limiar-window.exe
SolidCompression=yes
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "pt_BR"; MessagesFile: "compiler:Languages\BrazilianPortuguese.isl"

[CustomMessages]
en.Campaign=Limiar campaign
pt_BR.Campaign=Campanha do Limiar

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; Qt would load the plugins that an older version left behind.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Bundle}\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs

[Icons]
Name: "{autoprograms}\Limiar"; Filename: "{app}\limiar-window.exe"
Name: "{autodesktop}\Limiar"; Filename: "{app}\limiar-window.exe"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\.limiar"; ValueType: string; ValueData: "Limiar.Campaign"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.limiar-travel"; ValueType: string; ValueData: "Limiar.Campaign"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\Limiar.Campaign"; ValueType: string; ValueData: "{cm:Campaign}"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Limiar.Campaign\DefaultIcon"; ValueType: string; ValueData: "{app}\limiar-window.exe,0"
Root: HKA; Subkey: "Software\Classes\Limiar.Campaign\shell\open\command"; ValueType: string; ValueData: """{app}\limiar-window.exe"" ""%1"""

[Run]
Filename: "{app}\limiar-window.exe"; Description: "{cm:LaunchProgram,Limiar}"; Flags: nowait postinstall skipifsilent
