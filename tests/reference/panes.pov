// povray +Ipanes.pov +Opanes.png +W640 +H480 -A -D File_Gamma=1
#version 3.7;
global_settings { assumed_gamma 1 adc_bailout 0 max_trace_level 9 ambient_light rgb <0.2, 0.2, 0.2> }
background { rgb <0.08, 0.1, 0.16> }
camera { location <2, 2.2, 5.5> direction <-0.33236534, -0.23265574, -0.9140047>
  right <1.0380672, 0, -0.37747896> up <-0.065866986, 0.80569438, -0.18113421> }
light_source { <324.44284, 811.10711, 486.66426> rgb <0.75, 0.75, 0.75> parallel point_at 0 }
polygon { 5, <4, 0.00024069898, -4>, <4, 0.00024069898, 4>, <-4, 0.00024069898, 4>, <-4, 0.00024069898, -4>, <4, 0.00024069898, -4>
  texture { aoi texture_map {
    [0 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.015625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.03125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.046875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.0625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.078125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.09375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.109375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899999 diffuse 0.899999 reflection 0.100001 }]
    [0.125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899998 diffuse 0.899998 reflection 0.100002 }]
    [0.140625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899993 diffuse 0.899993 reflection 0.100007 }]
    [0.15625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899979 diffuse 0.899979 reflection 0.100021 }]
    [0.171875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899948 diffuse 0.899948 reflection 0.100052 }]
    [0.1875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899878 diffuse 0.899878 reflection 0.100122 }]
    [0.203125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899734 diffuse 0.899734 reflection 0.100266 }]
    [0.21875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899458 diffuse 0.899458 reflection 0.100542 }]
    [0.234375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.89895 diffuse 0.89895 reflection 0.10105 }]
    [0.25 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.89806 diffuse 0.89806 reflection 0.10194 }]
    [0.265625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.89656 diffuse 0.89656 reflection 0.10344 }]
    [0.28125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.894121 diffuse 0.894121 reflection 0.105879 }]
    [0.296875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.890278 diffuse 0.890278 reflection 0.109722 }]
    [0.3125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.884395 diffuse 0.884395 reflection 0.115605 }]
    [0.328125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.875624 diffuse 0.875624 reflection 0.124376 }]
    [0.34375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.862856 diffuse 0.862856 reflection 0.137144 }]
    [0.359375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.844676 diffuse 0.844676 reflection 0.155324 }]
    [0.375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.819317 diffuse 0.819317 reflection 0.180683 }]
    [0.390625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.784609 diffuse 0.784609 reflection 0.215391 }]
    [0.40625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.737945 diffuse 0.737945 reflection 0.262055 }]
    [0.421875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.676242 diffuse 0.676242 reflection 0.323758 }]
    [0.4375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.595927 diffuse 0.595927 reflection 0.404073 }]
    [0.453125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.492926 diffuse 0.492926 reflection 0.507074 }]
    [0.46875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.362679 diffuse 0.362679 reflection 0.637321 }]
    [0.484375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.200173 diffuse 0.200173 reflection 0.799827 }]
    [0.5 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.0001 diffuse 0.0001 reflection 0.9999 }]
    [0.515625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.200173 diffuse 0.200173 reflection 0.799827 }]
    [0.53125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.362679 diffuse 0.362679 reflection 0.637321 }]
    [0.546875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.492926 diffuse 0.492926 reflection 0.507074 }]
    [0.5625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.595927 diffuse 0.595927 reflection 0.404073 }]
    [0.578125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.676242 diffuse 0.676242 reflection 0.323758 }]
    [0.59375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.737945 diffuse 0.737945 reflection 0.262055 }]
    [0.609375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.784609 diffuse 0.784609 reflection 0.215391 }]
    [0.625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.819317 diffuse 0.819317 reflection 0.180683 }]
    [0.640625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.844676 diffuse 0.844676 reflection 0.155324 }]
    [0.65625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.862856 diffuse 0.862856 reflection 0.137144 }]
    [0.671875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.875624 diffuse 0.875624 reflection 0.124376 }]
    [0.6875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.884395 diffuse 0.884395 reflection 0.115605 }]
    [0.703125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.890278 diffuse 0.890278 reflection 0.109722 }]
    [0.71875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.894121 diffuse 0.894121 reflection 0.105879 }]
    [0.734375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.89656 diffuse 0.89656 reflection 0.10344 }]
    [0.75 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.89806 diffuse 0.89806 reflection 0.10194 }]
    [0.765625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.89895 diffuse 0.89895 reflection 0.10105 }]
    [0.78125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899458 diffuse 0.899458 reflection 0.100542 }]
    [0.796875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899734 diffuse 0.899734 reflection 0.100266 }]
    [0.8125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899878 diffuse 0.899878 reflection 0.100122 }]
    [0.828125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899948 diffuse 0.899948 reflection 0.100052 }]
    [0.84375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899979 diffuse 0.899979 reflection 0.100021 }]
    [0.859375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899993 diffuse 0.899993 reflection 0.100007 }]
    [0.875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899998 diffuse 0.899998 reflection 0.100002 }]
    [0.890625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.899999 diffuse 0.899999 reflection 0.100001 }]
    [0.90625 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.921875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.9375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.953125 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.96875 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [0.984375 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }]
    [1 pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 0.9 diffuse 0.9 reflection 0.1 }] } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0> }
polygon { 5, <4, 0.00012034949, -4>, <4, 0.00012034949, 4>, <-4, 0.00012034949, 4>, <-4, 0.00012034949, -4>, <4, 0.00012034949, -4>
  texture { pigment { rgbt <0.5, 0.5, 0.6, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0> }
polygon { 5, <2.5, 0.00024069898, -1.3>, <2.5, 0.00024069898, 1.3>, <-2.5, 0.00024069898, 1.3>, <-2.5, 0.00024069898, -1.3>, <2.5, 0.00024069898, -1.3>
  texture { pigment { rgbt <0, 0, 0, 0> } finish { ambient 0.1 diffuse 0.1 reflection 0.9 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, 0, 1.3, -2> }
polygon { 5, <2.5, 0.00012034949, -1.3>, <2.5, 0.00012034949, 1.3>, <-2.5, 0.00012034949, 1.3>, <-2.5, 0.00012034949, -1.3>, <2.5, 0.00012034949, -1.3>
  texture { pigment { rgbt <0, 0, 0, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, 0, 1.3, -2> }
polygon { 5, <1, 0, -0.8>, <1, 0, 0.8>, <-1, 0, 0.8>, <-1, 0, -0.8>, <1, 0, -0.8>
  texture { aoi texture_map {
    [0 pigment { rgbt <0.3, 0.7, 0.5, 0.56> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [0.015625 pigment { rgbt <0.3, 0.7, 0.5, 0.56> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [0.03125 pigment { rgbt <0.3, 0.7, 0.5, 0.56> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [0.046875 pigment { rgbt <0.3, 0.7, 0.5, 0.56> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [0.0625 pigment { rgbt <0.3, 0.7, 0.5, 0.56> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [0.078125 pigment { rgbt <0.3, 0.7, 0.5, 0.55999999> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [0.09375 pigment { rgbt <0.3, 0.7, 0.5, 0.55999992> } finish { ambient 0.545454 diffuse 0.545454 reflection 0.2 }]
    [0.109375 pigment { rgbt <0.3, 0.7, 0.5, 0.55999962> } finish { ambient 0.545454 diffuse 0.545454 reflection 0.200001 }]
    [0.125 pigment { rgbt <0.3, 0.7, 0.5, 0.55999857> } finish { ambient 0.545451 diffuse 0.545451 reflection 0.200002 }]
    [0.140625 pigment { rgbt <0.3, 0.7, 0.5, 0.55999543> } finish { ambient 0.545444 diffuse 0.545444 reflection 0.200007 }]
    [0.15625 pigment { rgbt <0.3, 0.7, 0.5, 0.55998715> } finish { ambient 0.545426 diffuse 0.545426 reflection 0.200018 }]
    [0.171875 pigment { rgbt <0.3, 0.7, 0.5, 0.55996736> } finish { ambient 0.545382 diffuse 0.545382 reflection 0.200047 }]
    [0.1875 pigment { rgbt <0.3, 0.7, 0.5, 0.55992387> } finish { ambient 0.545286 diffuse 0.545286 reflection 0.200109 }]
    [0.203125 pigment { rgbt <0.3, 0.7, 0.5, 0.55983472> } finish { ambient 0.545089 diffuse 0.545089 reflection 0.200236 }]
    [0.21875 pigment { rgbt <0.3, 0.7, 0.5, 0.55966254> } finish { ambient 0.544708 diffuse 0.544708 reflection 0.200482 }]
    [0.234375 pigment { rgbt <0.3, 0.7, 0.5, 0.55934672> } finish { ambient 0.544011 diffuse 0.544011 reflection 0.200933 }]
    [0.25 pigment { rgbt <0.3, 0.7, 0.5, 0.55879292> } finish { ambient 0.54279 diffuse 0.54279 reflection 0.201724 }]
    [0.265625 pigment { rgbt <0.3, 0.7, 0.5, 0.5578597> } finish { ambient 0.54074 diffuse 0.54074 reflection 0.203058 }]
    [0.28125 pigment { rgbt <0.3, 0.7, 0.5, 0.55634187> } finish { ambient 0.537423 diffuse 0.537423 reflection 0.205226 }]
    [0.296875 pigment { rgbt <0.3, 0.7, 0.5, 0.55395063> } finish { ambient 0.532245 diffuse 0.532245 reflection 0.208642 }]
    [0.3125 pigment { rgbt <0.3, 0.7, 0.5, 0.55029035> } finish { ambient 0.524424 diffuse 0.524424 reflection 0.213871 }]
    [0.328125 pigment { rgbt <0.3, 0.7, 0.5, 0.54483263> } finish { ambient 0.512997 diffuse 0.512997 reflection 0.221668 }]
    [0.34375 pigment { rgbt <0.3, 0.7, 0.5, 0.53688802> } finish { ambient 0.496845 diffuse 0.496845 reflection 0.233017 }]
    [0.359375 pigment { rgbt <0.3, 0.7, 0.5, 0.52557638> } finish { ambient 0.47478 diffuse 0.47478 reflection 0.249177 }]
    [0.375 pigment { rgbt <0.3, 0.7, 0.5, 0.50979723> } finish { ambient 0.445702 diffuse 0.445702 reflection 0.271718 }]
    [0.390625 pigment { rgbt <0.3, 0.7, 0.5, 0.48820133> } finish { ambient 0.408811 diffuse 0.408811 reflection 0.30257 }]
    [0.40625 pigment { rgbt <0.3, 0.7, 0.5, 0.45916555> } finish { ambient 0.363855 diffuse 0.363855 reflection 0.344049 }]
    [0.421875 pigment { rgbt <0.3, 0.7, 0.5, 0.42077274> } finish { ambient 0.311331 diffuse 0.311331 reflection 0.398896 }]
    [0.4375 pigment { rgbt <0.3, 0.7, 0.5, 0.37079885> } finish { ambient 0.252564 diffuse 0.252564 reflection 0.470287 }]
    [0.453125 pigment { rgbt <0.3, 0.7, 0.5, 0.30670932> } finish { ambient 0.189598 diffuse 0.189598 reflection 0.561844 }]
    [0.46875 pigment { rgbt <0.3, 0.7, 0.5, 0.22566684> } finish { ambient 0.1249 diffuse 0.1249 reflection 0.677619 }]
    [0.484375 pigment { rgbt <0.3, 0.7, 0.5, 0.12455222> } finish { ambient 0.060974 diffuse 0.060974 reflection 0.822068 }]
    [0.5 pigment { rgbt <0.3, 0.7, 0.5, 7e-05> } finish { ambient 3.00021e-05 diffuse 3.00021e-05 reflection 0.9999 }]
    [0.515625 pigment { rgbt <0.3, 0.7, 0.5, 0.12455222> } finish { ambient 0.060974 diffuse 0.060974 reflection 0.822068 }]
    [0.53125 pigment { rgbt <0.3, 0.7, 0.5, 0.22566684> } finish { ambient 0.1249 diffuse 0.1249 reflection 0.677619 }]
    [0.546875 pigment { rgbt <0.3, 0.7, 0.5, 0.30670932> } finish { ambient 0.189598 diffuse 0.189598 reflection 0.561844 }]
    [0.5625 pigment { rgbt <0.3, 0.7, 0.5, 0.37079885> } finish { ambient 0.252564 diffuse 0.252564 reflection 0.470287 }]
    [0.578125 pigment { rgbt <0.3, 0.7, 0.5, 0.42077274> } finish { ambient 0.311331 diffuse 0.311331 reflection 0.398896 }]
    [0.59375 pigment { rgbt <0.3, 0.7, 0.5, 0.45916555> } finish { ambient 0.363855 diffuse 0.363855 reflection 0.344049 }]
    [0.609375 pigment { rgbt <0.3, 0.7, 0.5, 0.48820133> } finish { ambient 0.408811 diffuse 0.408811 reflection 0.30257 }]
    [0.625 pigment { rgbt <0.3, 0.7, 0.5, 0.50979723> } finish { ambient 0.445702 diffuse 0.445702 reflection 0.271718 }]
    [0.640625 pigment { rgbt <0.3, 0.7, 0.5, 0.52557638> } finish { ambient 0.47478 diffuse 0.47478 reflection 0.249177 }]
    [0.65625 pigment { rgbt <0.3, 0.7, 0.5, 0.53688802> } finish { ambient 0.496845 diffuse 0.496845 reflection 0.233017 }]
    [0.671875 pigment { rgbt <0.3, 0.7, 0.5, 0.54483263> } finish { ambient 0.512997 diffuse 0.512997 reflection 0.221668 }]
    [0.6875 pigment { rgbt <0.3, 0.7, 0.5, 0.55029035> } finish { ambient 0.524424 diffuse 0.524424 reflection 0.213871 }]
    [0.703125 pigment { rgbt <0.3, 0.7, 0.5, 0.55395063> } finish { ambient 0.532245 diffuse 0.532245 reflection 0.208642 }]
    [0.71875 pigment { rgbt <0.3, 0.7, 0.5, 0.55634187> } finish { ambient 0.537423 diffuse 0.537423 reflection 0.205226 }]
    [0.734375 pigment { rgbt <0.3, 0.7, 0.5, 0.5578597> } finish { ambient 0.54074 diffuse 0.54074 reflection 0.203058 }]
    [0.75 pigment { rgbt <0.3, 0.7, 0.5, 0.55879292> } finish { ambient 0.54279 diffuse 0.54279 reflection 0.201724 }]
    [0.765625 pigment { rgbt <0.3, 0.7, 0.5, 0.55934672> } finish { ambient 0.544011 diffuse 0.544011 reflection 0.200933 }]
    [0.78125 pigment { rgbt <0.3, 0.7, 0.5, 0.55966254> } finish { ambient 0.544708 diffuse 0.544708 reflection 0.200482 }]
    [0.796875 pigment { rgbt <0.3, 0.7, 0.5, 0.55983472> } finish { ambient 0.545089 diffuse 0.545089 reflection 0.200236 }]
    [0.8125 pigment { rgbt <0.3, 0.7, 0.5, 0.55992387> } finish { ambient 0.545286 diffuse 0.545286 reflection 0.200109 }]
    [0.828125 pigment { rgbt <0.3, 0.7, 0.5, 0.55996736> } finish { ambient 0.545382 diffuse 0.545382 reflection 0.200047 }]
    [0.84375 pigment { rgbt <0.3, 0.7, 0.5, 0.55998715> } finish { ambient 0.545426 diffuse 0.545426 reflection 0.200018 }]
    [0.859375 pigment { rgbt <0.3, 0.7, 0.5, 0.55999543> } finish { ambient 0.545444 diffuse 0.545444 reflection 0.200007 }]
    [0.875 pigment { rgbt <0.3, 0.7, 0.5, 0.55999857> } finish { ambient 0.545451 diffuse 0.545451 reflection 0.200002 }]
    [0.890625 pigment { rgbt <0.3, 0.7, 0.5, 0.55999962> } finish { ambient 0.545454 diffuse 0.545454 reflection 0.200001 }]
    [0.90625 pigment { rgbt <0.3, 0.7, 0.5, 0.55999992> } finish { ambient 0.545454 diffuse 0.545454 reflection 0.2 }]
    [0.921875 pigment { rgbt <0.3, 0.7, 0.5, 0.55999999> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [0.9375 pigment { rgbt <0.3, 0.7, 0.5, 0.56> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [0.953125 pigment { rgbt <0.3, 0.7, 0.5, 0.56> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [0.96875 pigment { rgbt <0.3, 0.7, 0.5, 0.56> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [0.984375 pigment { rgbt <0.3, 0.7, 0.5, 0.56> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }]
    [1 pigment { rgbt <0.3, 0.7, 0.5, 0.56> } finish { ambient 0.545455 diffuse 0.545455 reflection 0.2 }] } }
  matrix <0.90630779, 0, -0.42261826, 0.42261826, 6.123234e-17, 0.90630779, 2.5877905e-17, -1, 5.5495347e-17, -0.3, 0.85, 0.3> no_shadow }
polygon { 5, <0.5, 0, -0.5>, <0.5, 0, 0.5>, <-0.5, 0, 0.5>, <-0.5, 0, -0.5>, <0.5, 0, -0.5>
  texture { pigment { rgbt <0.9, 0.5, 0.2, 0.6> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, -0.2, 0.7, 1.4> no_shadow }
polygon { 5, <0.5, 0, -0.5>, <0.5, 0, 0.5>, <-0.5, 0, 0.5>, <-0.5, 0, -0.5>, <0.5, 0, -0.5>
  texture { pigment { rgbt <0.2, 0.5, 0.9, 0.6> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, -0.9, 0.7, -0.8> no_shadow }
box { <-0.3, -0.6, -0.3>, <0.3, 0.6, 0.3>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, -2, 0.6, 1.6> }
box { <-0.25, -1.3, -0.25>, <0.25, 1.3, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 1.8, 1.3, 1> }
box { <-0.25, -0.25, -0.25>, <0.25, 0.25, 0.25>
  texture { pigment { rgbt <0.95, 0.8, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.8660254, 0, -0.5, 0, 1, 0, 0.5, 0, 0.8660254, 0.4, 0.25, 2> }
