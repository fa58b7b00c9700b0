declare i64 @thalweg_poll(i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v133 = alloca i1
  %v179 = alloca [7 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v15, i64 16
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v17, i64 16
  %v26 = load i64, ptr %v25
  %v27 = getelementptr i8, ptr %v3, i64 120
  %v28 = load i64, ptr %v27
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v3, i64 112
  %v31 = load i64, ptr %v30
  %v32 = add i64 %a0, 112
  %v33 = inttoptr i64 %v32 to ptr
  %v34 = getelementptr i8, ptr %v33, i64 16
  %v35 = load i64, ptr %v34
  %v36 = getelementptr i8, ptr %v33, i64 24
  %v37 = load i64, ptr %v36
  %v38 = inttoptr i64 %v35 to ptr
  %v39 = load i64, ptr %v38
  %v40 = inttoptr i64 %v37 to ptr
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v38, i64 8
  %v43 = load i64, ptr %v42
  %v44 = getelementptr i8, ptr %v40, i64 8
  %v45 = load i64, ptr %v44
  %v46 = getelementptr i8, ptr %v38, i64 16
  %v47 = load i64, ptr %v46
  %v48 = getelementptr i8, ptr %v40, i64 16
  %v49 = load i64, ptr %v48
  %v50 = getelementptr i8, ptr %v3, i64 152
  %v51 = load i64, ptr %v50
  %v52 = inttoptr i64 %v51 to ptr
  %v53 = getelementptr i8, ptr %v3, i64 144
  %v54 = load i64, ptr %v53
  %v55 = add i64 %a0, 144
  %v56 = inttoptr i64 %v55 to ptr
  %v57 = getelementptr i8, ptr %v56, i64 16
  %v58 = load i64, ptr %v57
  %v59 = getelementptr i8, ptr %v56, i64 24
  %v60 = load i64, ptr %v59
  %v61 = inttoptr i64 %v58 to ptr
  %v62 = load i64, ptr %v61
  %v63 = inttoptr i64 %v60 to ptr
  %v64 = load i64, ptr %v63
  %v65 = getelementptr i8, ptr %v61, i64 8
  %v66 = load i64, ptr %v65
  %v67 = getelementptr i8, ptr %v63, i64 8
  %v68 = load i64, ptr %v67
  %v69 = getelementptr i8, ptr %v61, i64 16
  %v70 = load i64, ptr %v69
  %v71 = getelementptr i8, ptr %v63, i64 16
  %v72 = load i64, ptr %v71
  %v73 = getelementptr i8, ptr %v3, i64 176
  %v74 = load double, ptr %v73
  %v75 = icmp eq i64 %v16, 16
  %v76 = and i1 true, %v75
  %v77 = icmp eq i64 %v18, 2048
  %v78 = icmp slt i64 16, 2
  %v79 = or i1 %v77, %v78
  %v80 = icmp eq i64 4096, 0
  %v81 = or i1 %v79, %v80
  %v82 = and i1 %v76, %v81
  %v83 = icmp eq i64 %v20, 16
  %v84 = and i1 %v82, %v83
  %v85 = icmp eq i64 %v22, 128
  %v86 = or i1 %v85, %v78
  %v87 = or i1 %v86, %v80
  %v88 = and i1 %v84, %v87
  %v89 = icmp eq i64 %v24, 16
  %v90 = and i1 %v88, %v89
  %v91 = icmp eq i64 %v26, 8
  %v92 = or i1 %v91, %v78
  %v93 = or i1 %v92, %v80
  %v94 = and i1 %v90, %v93
  %v95 = icmp eq i64 %v39, 16
  %v96 = and i1 %v94, %v95
  %v97 = icmp eq i64 %v41, 2048
  %v98 = or i1 %v97, %v78
  %v99 = or i1 %v98, %v80
  %v100 = and i1 %v96, %v99
  %v101 = icmp eq i64 %v43, 16
  %v102 = and i1 %v100, %v101
  %v103 = icmp eq i64 %v45, 128
  %v104 = or i1 %v103, %v78
  %v105 = or i1 %v104, %v80
  %v106 = and i1 %v102, %v105
  %v107 = icmp eq i64 %v47, 16
  %v108 = and i1 %v106, %v107
  %v109 = icmp eq i64 %v49, 8
  %v110 = or i1 %v109, %v78
  %v111 = or i1 %v110, %v80
  %v112 = and i1 %v108, %v111
  %v113 = icmp eq i64 %v62, 17
  %v114 = and i1 %v112, %v113
  %v115 = icmp eq i64 %v64, 2048
  %v116 = icmp slt i64 17, 2
  %v117 = or i1 %v115, %v116
  %v118 = icmp eq i64 4352, 0
  %v119 = or i1 %v117, %v118
  %v120 = and i1 %v114, %v119
  %v121 = icmp eq i64 %v66, 16
  %v122 = and i1 %v120, %v121
  %v123 = icmp eq i64 %v68, 128
  %v124 = or i1 %v123, %v78
  %v125 = or i1 %v124, %v118
  %v126 = and i1 %v122, %v125
  %v127 = icmp eq i64 %v70, 16
  %v128 = and i1 %v126, %v127
  %v129 = icmp eq i64 %v72, 8
  %v130 = or i1 %v129, %v78
  %v131 = or i1 %v130, %v118
  %v132 = and i1 %v128, %v131
  store i1 %v132, ptr %v133
  %v134 = getelementptr i8, ptr %v10, i64 8
  %v135 = load i64, ptr %v134
  %v136 = add i64 %v135, 0
  %v137 = add i64 %v135, 32768
  %v138 = getelementptr i8, ptr %v33, i64 8
  %v139 = load i64, ptr %v138
  %v140 = add i64 %v139, 0
  %v141 = add i64 %v139, 32768
  %v142 = icmp sle i64 %v137, %v140
  %v143 = icmp sle i64 %v141, %v136
  %v144 = or i1 %v142, %v143
  %v145 = or i1 %v80, %v80
  %v146 = or i1 %v144, %v145
  %v147 = load i1, ptr %v133
  %v148 = and i1 %v147, %v146
  store i1 %v148, ptr %v133
  %v149 = load i64, ptr %v134
  %v150 = add i64 %v149, 0
  %v151 = add i64 %v149, 32768
  %v152 = getelementptr i8, ptr %v56, i64 8
  %v153 = load i64, ptr %v152
  %v154 = add i64 %v153, 0
  %v155 = add i64 %v153, 34816
  %v156 = icmp sle i64 %v151, %v154
  %v157 = icmp sle i64 %v155, %v150
  %v158 = or i1 %v156, %v157
  %v159 = or i1 %v80, %v118
  %v160 = or i1 %v158, %v159
  %v161 = load i1, ptr %v133
  %v162 = and i1 %v161, %v160
  store i1 %v162, ptr %v133
  %v163 = load i1, ptr %v133
  %v164 = xor i1 %v163, -1
  br i1 %v164, label %b165, label %b166, !prof !0
b165:
  ret i64 -1
b167:
  br label %b166
b166:
  %v168 = load i64, ptr %v1
  %v169 = sub i64 %v168, 53346
  store i64 %v169, ptr %v1
  %v170 = load i64, ptr %v1
  %v171 = icmp slt i64 %v170, 0
  br i1 %v171, label %b172, label %b173, !prof !0
b172:
  store i64 524288, ptr %v1
  %v174 = call i64 @thalweg_poll(i64 %a0)
  %v175 = icmp slt i64 %v174, 0
  br i1 %v175, label %b176, label %b177
b176:
  store i64 %v174, ptr %v0
  br label %b2
b178:
  br label %b177
b177:
  br label %b173
b173:
  store ptr %v6, ptr %v179
  %v180 = getelementptr i8, ptr %v179, i64 8
  store i64 %v8, ptr %v180
  %v181 = getelementptr i8, ptr %v179, i64 16
  store ptr %v29, ptr %v181
  %v182 = getelementptr i8, ptr %v179, i64 24
  store i64 %v31, ptr %v182
  %v183 = getelementptr i8, ptr %v179, i64 32
  store ptr %v52, ptr %v183
  %v184 = getelementptr i8, ptr %v179, i64 40
  store i64 %v54, ptr %v184
  %v185 = getelementptr i8, ptr %v179, i64 48
  store double %v74, ptr %v185
  %v186 = ptrtoint ptr %v179 to i64
  %v187 = icmp sgt i64 2, 0
  br i1 %v187, label %b188, label %b189
b188:
  %v190 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line15 to i64), i64 %v186, i64 %a0, i64 2, i64 53346, i64 1)
  %v191 = icmp ne i64 %v190, 0
  br i1 %v191, label %b192, label %b193, !prof !0
b192:
  store i64 %v190, ptr %v0
  br label %b2
b194:
  br label %b193
b193:
  br label %b189
b189:
  store i64 0, ptr %v0
  br label %b2
b195:
  br label %b2
b2:
  %v196 = load i64, ptr %v0
  ret i64 %v196
b197:
  unreachable
}
define internal i64 @task1_line15(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v19 = alloca i64
  %v26 = alloca i64
  %v90 = alloca [1024 x i8], align 64
  %v92 = alloca [1024 x i8], align 64
  %v173 = alloca <8 x double>
  %v174 = alloca <8 x double>
  %v175 = alloca <8 x double>
  %v176 = alloca <8 x double>
  %v177 = alloca <8 x double>
  %v178 = alloca <8 x double>
  %v179 = alloca i64
  %v468 = alloca <8 x double>
  %v469 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load double, ptr %v15
  %v17 = add i64 0, %a2
  %v18 = add i64 0, %a3
  store i64 %v17, ptr %v19
  %v84 = insertelement <1 x double> poison, double %v16, i32 0
  %v85 = shufflevector <1 x double> %v84, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v441 = getelementptr i8, ptr %v92, i64 896
  %v443 = getelementptr i8, ptr %v90, i64 896
  br label %b20
b20:
  %v22 = load i64, ptr %v19
  %v23 = icmp sge i64 %v22, %v18
  br i1 %v23, label %b21, label %b24
b24:
  %v25 = sub i64 %v22, 0
  store i64 0, ptr %v26
  %v32 = mul i64 %v22, 16384
  %v34 = getelementptr i8, ptr %v12, i64 %v32
  %v93 = getelementptr i8, ptr %v8, i64 %v32
  %v118 = getelementptr i8, ptr %v4, i64 %v32
  br label %b27
b27:
  %v29 = load i64, ptr %v26
  %v30 = icmp sge i64 %v29, 16
  br i1 %v30, label %b28, label %b31
b31:
  %v33 = mul i64 %v29, 128
  %v35 = getelementptr i8, ptr %v34, i64 %v33
  %v36 = getelementptr i8, ptr %v35, i64 2056
  %v37 = getelementptr i8, ptr %v36, i64 2048
  %v38 = getelementptr i8, ptr %v36, i64 4096
  %v39 = getelementptr i8, ptr %v36, i64 6144
  %v40 = getelementptr i8, ptr %v36, i64 8192
  %v41 = getelementptr i8, ptr %v36, i64 10240
  %v42 = getelementptr i8, ptr %v36, i64 12288
  %v43 = getelementptr i8, ptr %v36, i64 14336
  %v44 = load double, ptr %v36, align 1
  %v45 = load double, ptr %v37, align 1
  %v46 = load double, ptr %v38, align 1
  %v47 = load double, ptr %v39, align 1
  %v48 = load double, ptr %v40, align 1
  %v49 = load double, ptr %v41, align 1
  %v50 = load double, ptr %v42, align 1
  %v51 = load double, ptr %v43, align 1
  %v52 = insertelement <8 x double> poison, double %v44, i32 0
  %v53 = insertelement <8 x double> %v52, double %v45, i32 1
  %v54 = insertelement <8 x double> %v53, double %v46, i32 2
  %v55 = insertelement <8 x double> %v54, double %v47, i32 3
  %v56 = insertelement <8 x double> %v55, double %v48, i32 4
  %v57 = insertelement <8 x double> %v56, double %v49, i32 5
  %v58 = insertelement <8 x double> %v57, double %v50, i32 6
  %v59 = insertelement <8 x double> %v58, double %v51, i32 7
  %v60 = getelementptr i8, ptr %v35, i64 8
  %v61 = getelementptr i8, ptr %v60, i64 2048
  %v62 = getelementptr i8, ptr %v60, i64 4096
  %v63 = getelementptr i8, ptr %v60, i64 6144
  %v64 = getelementptr i8, ptr %v60, i64 8192
  %v65 = getelementptr i8, ptr %v60, i64 10240
  %v66 = getelementptr i8, ptr %v60, i64 12288
  %v67 = getelementptr i8, ptr %v60, i64 14336
  %v68 = load double, ptr %v60, align 1
  %v69 = load double, ptr %v61, align 1
  %v70 = load double, ptr %v62, align 1
  %v71 = load double, ptr %v63, align 1
  %v72 = load double, ptr %v64, align 1
  %v73 = load double, ptr %v65, align 1
  %v74 = load double, ptr %v66, align 1
  %v75 = load double, ptr %v67, align 1
  %v76 = insertelement <8 x double> poison, double %v68, i32 0
  %v77 = insertelement <8 x double> %v76, double %v69, i32 1
  %v78 = insertelement <8 x double> %v77, double %v70, i32 2
  %v79 = insertelement <8 x double> %v78, double %v71, i32 3
  %v80 = insertelement <8 x double> %v79, double %v72, i32 4
  %v81 = insertelement <8 x double> %v80, double %v73, i32 5
  %v82 = insertelement <8 x double> %v81, double %v74, i32 6
  %v83 = insertelement <8 x double> %v82, double %v75, i32 7
  %v86 = fadd <8 x double> %v59, %v83
  %v87 = fmul <8 x double> splat (double 0x3FC0000000000000), %v86
  %v88 = fsub <8 x double> %v85, %v87
  %v89 = fdiv <8 x double> splat (double 0x3FF0000000000000), %v88
  %v91 = fmul <8 x double> %v87, %v89
  store <8 x double> %v91, ptr %v90, align 1
  %v94 = getelementptr i8, ptr %v93, i64 %v33
  %v95 = getelementptr i8, ptr %v94, i64 2048
  %v96 = getelementptr i8, ptr %v94, i64 4096
  %v97 = getelementptr i8, ptr %v94, i64 6144
  %v98 = getelementptr i8, ptr %v94, i64 8192
  %v99 = getelementptr i8, ptr %v94, i64 10240
  %v100 = getelementptr i8, ptr %v94, i64 12288
  %v101 = getelementptr i8, ptr %v94, i64 14336
  %v102 = load double, ptr %v94, align 1
  %v103 = load double, ptr %v95, align 1
  %v104 = load double, ptr %v96, align 1
  %v105 = load double, ptr %v97, align 1
  %v106 = load double, ptr %v98, align 1
  %v107 = load double, ptr %v99, align 1
  %v108 = load double, ptr %v100, align 1
  %v109 = load double, ptr %v101, align 1
  %v110 = insertelement <8 x double> poison, double %v102, i32 0
  %v111 = insertelement <8 x double> %v110, double %v103, i32 1
  %v112 = insertelement <8 x double> %v111, double %v104, i32 2
  %v113 = insertelement <8 x double> %v112, double %v105, i32 3
  %v114 = insertelement <8 x double> %v113, double %v106, i32 4
  %v115 = insertelement <8 x double> %v114, double %v107, i32 5
  %v116 = insertelement <8 x double> %v115, double %v108, i32 6
  %v117 = insertelement <8 x double> %v116, double %v109, i32 7
  %v119 = getelementptr i8, ptr %v118, i64 %v33
  %v120 = getelementptr i8, ptr %v119, i64 2048
  %v121 = getelementptr i8, ptr %v119, i64 4096
  %v122 = getelementptr i8, ptr %v119, i64 6144
  %v123 = getelementptr i8, ptr %v119, i64 8192
  %v124 = getelementptr i8, ptr %v119, i64 10240
  %v125 = getelementptr i8, ptr %v119, i64 12288
  %v126 = getelementptr i8, ptr %v119, i64 14336
  %v127 = load double, ptr %v119, align 1
  %v128 = load double, ptr %v120, align 1
  %v129 = load double, ptr %v121, align 1
  %v130 = load double, ptr %v122, align 1
  %v131 = load double, ptr %v123, align 1
  %v132 = load double, ptr %v124, align 1
  %v133 = load double, ptr %v125, align 1
  %v134 = load double, ptr %v126, align 1
  %v135 = insertelement <8 x double> poison, double %v127, i32 0
  %v136 = insertelement <8 x double> %v135, double %v128, i32 1
  %v137 = insertelement <8 x double> %v136, double %v129, i32 2
  %v138 = insertelement <8 x double> %v137, double %v130, i32 3
  %v139 = insertelement <8 x double> %v138, double %v131, i32 4
  %v140 = insertelement <8 x double> %v139, double %v132, i32 5
  %v141 = insertelement <8 x double> %v140, double %v133, i32 6
  %v142 = insertelement <8 x double> %v141, double %v134, i32 7
  %v143 = getelementptr i8, ptr %v94, i64 8
  %v144 = getelementptr i8, ptr %v143, i64 2048
  %v145 = getelementptr i8, ptr %v143, i64 4096
  %v146 = getelementptr i8, ptr %v143, i64 6144
  %v147 = getelementptr i8, ptr %v143, i64 8192
  %v148 = getelementptr i8, ptr %v143, i64 10240
  %v149 = getelementptr i8, ptr %v143, i64 12288
  %v150 = getelementptr i8, ptr %v143, i64 14336
  %v151 = load double, ptr %v143, align 1
  %v152 = load double, ptr %v144, align 1
  %v153 = load double, ptr %v145, align 1
  %v154 = load double, ptr %v146, align 1
  %v155 = load double, ptr %v147, align 1
  %v156 = load double, ptr %v148, align 1
  %v157 = load double, ptr %v149, align 1
  %v158 = load double, ptr %v150, align 1
  %v159 = insertelement <8 x double> poison, double %v151, i32 0
  %v160 = insertelement <8 x double> %v159, double %v152, i32 1
  %v161 = insertelement <8 x double> %v160, double %v153, i32 2
  %v162 = insertelement <8 x double> %v161, double %v154, i32 3
  %v163 = insertelement <8 x double> %v162, double %v155, i32 4
  %v164 = insertelement <8 x double> %v163, double %v156, i32 5
  %v165 = insertelement <8 x double> %v164, double %v157, i32 6
  %v166 = insertelement <8 x double> %v165, double %v158, i32 7
  %v167 = fmul <8 x double> %v85, %v117
  %v168 = fadd <8 x double> %v167, %v142
  %v169 = fsub <8 x double> %v166, %v117
  %v170 = fmul <8 x double> %v87, %v169
  %v171 = fsub <8 x double> %v168, %v170
  %v172 = fmul <8 x double> %v171, %v89
  store <8 x double> %v172, ptr %v92, align 1
  store <8 x double> %v59, ptr %v173
  store <8 x double> %v83, ptr %v174
  store <8 x double> %v91, ptr %v175
  store <8 x double> %v117, ptr %v176
  store <8 x double> %v166, ptr %v177
  store <8 x double> %v172, ptr %v178
  store i64 1, ptr %v179
  br label %b180
b180:
  %v182 = load i64, ptr %v179
  %v183 = icmp sge i64 %v182, 15
  br i1 %v183, label %b181, label %b184
b184:
  %v185 = load <8 x double>, ptr %v173
  %v186 = load <8 x double>, ptr %v174
  %v187 = load <8 x double>, ptr %v175
  %v188 = load <8 x double>, ptr %v176
  %v189 = load <8 x double>, ptr %v177
  %v190 = load <8 x double>, ptr %v178
  %v191 = mul i64 %v182, 8
  %v192 = getelementptr i8, ptr %v35, i64 %v191
  %v193 = getelementptr i8, ptr %v192, i64 2056
  %v194 = getelementptr i8, ptr %v193, i64 2048
  %v195 = getelementptr i8, ptr %v193, i64 4096
  %v196 = getelementptr i8, ptr %v193, i64 6144
  %v197 = getelementptr i8, ptr %v193, i64 8192
  %v198 = getelementptr i8, ptr %v193, i64 10240
  %v199 = getelementptr i8, ptr %v193, i64 12288
  %v200 = getelementptr i8, ptr %v193, i64 14336
  %v201 = load double, ptr %v193, align 1
  %v202 = load double, ptr %v194, align 1
  %v203 = load double, ptr %v195, align 1
  %v204 = load double, ptr %v196, align 1
  %v205 = load double, ptr %v197, align 1
  %v206 = load double, ptr %v198, align 1
  %v207 = load double, ptr %v199, align 1
  %v208 = load double, ptr %v200, align 1
  %v209 = insertelement <8 x double> poison, double %v201, i32 0
  %v210 = insertelement <8 x double> %v209, double %v202, i32 1
  %v211 = insertelement <8 x double> %v210, double %v203, i32 2
  %v212 = insertelement <8 x double> %v211, double %v204, i32 3
  %v213 = insertelement <8 x double> %v212, double %v205, i32 4
  %v214 = insertelement <8 x double> %v213, double %v206, i32 5
  %v215 = insertelement <8 x double> %v214, double %v207, i32 6
  %v216 = insertelement <8 x double> %v215, double %v208, i32 7
  %v217 = getelementptr i8, ptr %v192, i64 8
  %v218 = getelementptr i8, ptr %v217, i64 2048
  %v219 = getelementptr i8, ptr %v217, i64 4096
  %v220 = getelementptr i8, ptr %v217, i64 6144
  %v221 = getelementptr i8, ptr %v217, i64 8192
  %v222 = getelementptr i8, ptr %v217, i64 10240
  %v223 = getelementptr i8, ptr %v217, i64 12288
  %v224 = getelementptr i8, ptr %v217, i64 14336
  %v225 = load double, ptr %v217, align 1
  %v226 = load double, ptr %v218, align 1
  %v227 = load double, ptr %v219, align 1
  %v228 = load double, ptr %v220, align 1
  %v229 = load double, ptr %v221, align 1
  %v230 = load double, ptr %v222, align 1
  %v231 = load double, ptr %v223, align 1
  %v232 = load double, ptr %v224, align 1
  %v233 = insertelement <8 x double> poison, double %v225, i32 0
  %v234 = insertelement <8 x double> %v233, double %v226, i32 1
  %v235 = insertelement <8 x double> %v234, double %v227, i32 2
  %v236 = insertelement <8 x double> %v235, double %v228, i32 3
  %v237 = insertelement <8 x double> %v236, double %v229, i32 4
  %v238 = insertelement <8 x double> %v237, double %v230, i32 5
  %v239 = insertelement <8 x double> %v238, double %v231, i32 6
  %v240 = insertelement <8 x double> %v239, double %v232, i32 7
  %v241 = fadd <8 x double> %v185, %v186
  %v242 = fmul <8 x double> splat (double 0xBFC0000000000000), %v241
  %v243 = fsub <8 x double> %v85, %v242
  %v244 = fadd <8 x double> %v216, %v240
  %v245 = fmul <8 x double> splat (double 0x3FC0000000000000), %v244
  %v246 = fsub <8 x double> %v243, %v245
  %v247 = fmul <8 x double> %v242, %v187
  %v248 = fsub <8 x double> %v246, %v247
  %v249 = fdiv <8 x double> splat (double 0x3FF0000000000000), %v248
  %v250 = fmul <8 x double> %v245, %v249
  %v251 = mul i64 %v182, 64
  %v252 = getelementptr i8, ptr %v90, i64 %v251
  store <8 x double> %v250, ptr %v252, align 1
  %v253 = getelementptr i8, ptr %v119, i64 %v191
  %v254 = getelementptr i8, ptr %v253, i64 2048
  %v255 = getelementptr i8, ptr %v253, i64 4096
  %v256 = getelementptr i8, ptr %v253, i64 6144
  %v257 = getelementptr i8, ptr %v253, i64 8192
  %v258 = getelementptr i8, ptr %v253, i64 10240
  %v259 = getelementptr i8, ptr %v253, i64 12288
  %v260 = getelementptr i8, ptr %v253, i64 14336
  %v261 = load double, ptr %v253, align 1
  %v262 = load double, ptr %v254, align 1
  %v263 = load double, ptr %v255, align 1
  %v264 = load double, ptr %v256, align 1
  %v265 = load double, ptr %v257, align 1
  %v266 = load double, ptr %v258, align 1
  %v267 = load double, ptr %v259, align 1
  %v268 = load double, ptr %v260, align 1
  %v269 = insertelement <8 x double> poison, double %v261, i32 0
  %v270 = insertelement <8 x double> %v269, double %v262, i32 1
  %v271 = insertelement <8 x double> %v270, double %v263, i32 2
  %v272 = insertelement <8 x double> %v271, double %v264, i32 3
  %v273 = insertelement <8 x double> %v272, double %v265, i32 4
  %v274 = insertelement <8 x double> %v273, double %v266, i32 5
  %v275 = insertelement <8 x double> %v274, double %v267, i32 6
  %v276 = insertelement <8 x double> %v275, double %v268, i32 7
  %v277 = getelementptr i8, ptr %v94, i64 %v191
  %v278 = getelementptr i8, ptr %v277, i64 8
  %v279 = getelementptr i8, ptr %v278, i64 2048
  %v280 = getelementptr i8, ptr %v278, i64 4096
  %v281 = getelementptr i8, ptr %v278, i64 6144
  %v282 = getelementptr i8, ptr %v278, i64 8192
  %v283 = getelementptr i8, ptr %v278, i64 10240
  %v284 = getelementptr i8, ptr %v278, i64 12288
  %v285 = getelementptr i8, ptr %v278, i64 14336
  %v286 = load double, ptr %v278, align 1
  %v287 = load double, ptr %v279, align 1
  %v288 = load double, ptr %v280, align 1
  %v289 = load double, ptr %v281, align 1
  %v290 = load double, ptr %v282, align 1
  %v291 = load double, ptr %v283, align 1
  %v292 = load double, ptr %v284, align 1
  %v293 = load double, ptr %v285, align 1
  %v294 = insertelement <8 x double> poison, double %v286, i32 0
  %v295 = insertelement <8 x double> %v294, double %v287, i32 1
  %v296 = insertelement <8 x double> %v295, double %v288, i32 2
  %v297 = insertelement <8 x double> %v296, double %v289, i32 3
  %v298 = insertelement <8 x double> %v297, double %v290, i32 4
  %v299 = insertelement <8 x double> %v298, double %v291, i32 5
  %v300 = insertelement <8 x double> %v299, double %v292, i32 6
  %v301 = insertelement <8 x double> %v300, double %v293, i32 7
  %v302 = fmul <8 x double> %v85, %v189
  %v303 = fadd <8 x double> %v302, %v276
  %v304 = fsub <8 x double> %v188, %v189
  %v305 = fmul <8 x double> %v242, %v304
  %v306 = fsub <8 x double> %v301, %v189
  %v307 = fmul <8 x double> %v245, %v306
  %v308 = fadd <8 x double> %v305, %v307
  %v309 = fsub <8 x double> %v303, %v308
  %v310 = fmul <8 x double> %v242, %v190
  %v311 = fsub <8 x double> %v309, %v310
  %v312 = fmul <8 x double> %v311, %v249
  %v313 = getelementptr i8, ptr %v92, i64 %v251
  store <8 x double> %v312, ptr %v313, align 1
  store <8 x double> %v216, ptr %v173
  store <8 x double> %v240, ptr %v174
  store <8 x double> %v250, ptr %v175
  store <8 x double> %v189, ptr %v176
  store <8 x double> %v301, ptr %v177
  store <8 x double> %v312, ptr %v178
  %v314 = add nsw i64 %v182, 1
  store i64 %v314, ptr %v179
  br label %b180
b181:
  %v315 = load <8 x double>, ptr %v173
  %v316 = load <8 x double>, ptr %v174
  %v317 = load <8 x double>, ptr %v175
  %v318 = load <8 x double>, ptr %v176
  %v319 = load <8 x double>, ptr %v177
  %v320 = load <8 x double>, ptr %v178
  %v321 = getelementptr i8, ptr %v94, i64 120
  %v322 = getelementptr i8, ptr %v321, i64 2048
  %v323 = getelementptr i8, ptr %v321, i64 4096
  %v324 = getelementptr i8, ptr %v321, i64 6144
  %v325 = getelementptr i8, ptr %v321, i64 8192
  %v326 = getelementptr i8, ptr %v321, i64 10240
  %v327 = getelementptr i8, ptr %v321, i64 12288
  %v328 = getelementptr i8, ptr %v321, i64 14336
  %v329 = load double, ptr %v321, align 1
  %v330 = load double, ptr %v322, align 1
  %v331 = load double, ptr %v323, align 1
  %v332 = load double, ptr %v324, align 1
  %v333 = load double, ptr %v325, align 1
  %v334 = load double, ptr %v326, align 1
  %v335 = load double, ptr %v327, align 1
  %v336 = load double, ptr %v328, align 1
  %v337 = insertelement <8 x double> poison, double %v329, i32 0
  %v338 = insertelement <8 x double> %v337, double %v330, i32 1
  %v339 = insertelement <8 x double> %v338, double %v331, i32 2
  %v340 = insertelement <8 x double> %v339, double %v332, i32 3
  %v341 = insertelement <8 x double> %v340, double %v333, i32 4
  %v342 = insertelement <8 x double> %v341, double %v334, i32 5
  %v343 = insertelement <8 x double> %v342, double %v335, i32 6
  %v344 = insertelement <8 x double> %v343, double %v336, i32 7
  %v345 = getelementptr i8, ptr %v119, i64 120
  %v346 = getelementptr i8, ptr %v345, i64 2048
  %v347 = getelementptr i8, ptr %v345, i64 4096
  %v348 = getelementptr i8, ptr %v345, i64 6144
  %v349 = getelementptr i8, ptr %v345, i64 8192
  %v350 = getelementptr i8, ptr %v345, i64 10240
  %v351 = getelementptr i8, ptr %v345, i64 12288
  %v352 = getelementptr i8, ptr %v345, i64 14336
  %v353 = load double, ptr %v345, align 1
  %v354 = load double, ptr %v346, align 1
  %v355 = load double, ptr %v347, align 1
  %v356 = load double, ptr %v348, align 1
  %v357 = load double, ptr %v349, align 1
  %v358 = load double, ptr %v350, align 1
  %v359 = load double, ptr %v351, align 1
  %v360 = load double, ptr %v352, align 1
  %v361 = insertelement <8 x double> poison, double %v353, i32 0
  %v362 = insertelement <8 x double> %v361, double %v354, i32 1
  %v363 = insertelement <8 x double> %v362, double %v355, i32 2
  %v364 = insertelement <8 x double> %v363, double %v356, i32 3
  %v365 = insertelement <8 x double> %v364, double %v357, i32 4
  %v366 = insertelement <8 x double> %v365, double %v358, i32 5
  %v367 = insertelement <8 x double> %v366, double %v359, i32 6
  %v368 = insertelement <8 x double> %v367, double %v360, i32 7
  %v369 = getelementptr i8, ptr %v35, i64 2168
  %v370 = getelementptr i8, ptr %v369, i64 2048
  %v371 = getelementptr i8, ptr %v369, i64 4096
  %v372 = getelementptr i8, ptr %v369, i64 6144
  %v373 = getelementptr i8, ptr %v369, i64 8192
  %v374 = getelementptr i8, ptr %v369, i64 10240
  %v375 = getelementptr i8, ptr %v369, i64 12288
  %v376 = getelementptr i8, ptr %v369, i64 14336
  %v377 = load double, ptr %v369, align 1
  %v378 = load double, ptr %v370, align 1
  %v379 = load double, ptr %v371, align 1
  %v380 = load double, ptr %v372, align 1
  %v381 = load double, ptr %v373, align 1
  %v382 = load double, ptr %v374, align 1
  %v383 = load double, ptr %v375, align 1
  %v384 = load double, ptr %v376, align 1
  %v385 = insertelement <8 x double> poison, double %v377, i32 0
  %v386 = insertelement <8 x double> %v385, double %v378, i32 1
  %v387 = insertelement <8 x double> %v386, double %v379, i32 2
  %v388 = insertelement <8 x double> %v387, double %v380, i32 3
  %v389 = insertelement <8 x double> %v388, double %v381, i32 4
  %v390 = insertelement <8 x double> %v389, double %v382, i32 5
  %v391 = insertelement <8 x double> %v390, double %v383, i32 6
  %v392 = insertelement <8 x double> %v391, double %v384, i32 7
  %v393 = getelementptr i8, ptr %v35, i64 120
  %v394 = getelementptr i8, ptr %v393, i64 2048
  %v395 = getelementptr i8, ptr %v393, i64 4096
  %v396 = getelementptr i8, ptr %v393, i64 6144
  %v397 = getelementptr i8, ptr %v393, i64 8192
  %v398 = getelementptr i8, ptr %v393, i64 10240
  %v399 = getelementptr i8, ptr %v393, i64 12288
  %v400 = getelementptr i8, ptr %v393, i64 14336
  %v401 = load double, ptr %v393, align 1
  %v402 = load double, ptr %v394, align 1
  %v403 = load double, ptr %v395, align 1
  %v404 = load double, ptr %v396, align 1
  %v405 = load double, ptr %v397, align 1
  %v406 = load double, ptr %v398, align 1
  %v407 = load double, ptr %v399, align 1
  %v408 = load double, ptr %v400, align 1
  %v409 = insertelement <8 x double> poison, double %v401, i32 0
  %v410 = insertelement <8 x double> %v409, double %v402, i32 1
  %v411 = insertelement <8 x double> %v410, double %v403, i32 2
  %v412 = insertelement <8 x double> %v411, double %v404, i32 3
  %v413 = insertelement <8 x double> %v412, double %v405, i32 4
  %v414 = insertelement <8 x double> %v413, double %v406, i32 5
  %v415 = insertelement <8 x double> %v414, double %v407, i32 6
  %v416 = insertelement <8 x double> %v415, double %v408, i32 7
  %v417 = getelementptr i8, ptr %v94, i64 112
  %v418 = getelementptr i8, ptr %v417, i64 2048
  %v419 = getelementptr i8, ptr %v417, i64 4096
  %v420 = getelementptr i8, ptr %v417, i64 6144
  %v421 = getelementptr i8, ptr %v417, i64 8192
  %v422 = getelementptr i8, ptr %v417, i64 10240
  %v423 = getelementptr i8, ptr %v417, i64 12288
  %v424 = getelementptr i8, ptr %v417, i64 14336
  %v425 = load double, ptr %v417, align 1
  %v426 = load double, ptr %v418, align 1
  %v427 = load double, ptr %v419, align 1
  %v428 = load double, ptr %v420, align 1
  %v429 = load double, ptr %v421, align 1
  %v430 = load double, ptr %v422, align 1
  %v431 = load double, ptr %v423, align 1
  %v432 = load double, ptr %v424, align 1
  %v433 = insertelement <8 x double> poison, double %v425, i32 0
  %v434 = insertelement <8 x double> %v433, double %v426, i32 1
  %v435 = insertelement <8 x double> %v434, double %v427, i32 2
  %v436 = insertelement <8 x double> %v435, double %v428, i32 3
  %v437 = insertelement <8 x double> %v436, double %v429, i32 4
  %v438 = insertelement <8 x double> %v437, double %v430, i32 5
  %v439 = insertelement <8 x double> %v438, double %v431, i32 6
  %v440 = insertelement <8 x double> %v439, double %v432, i32 7
  %v442 = load <8 x double>, ptr %v441, align 1
  %v444 = load <8 x double>, ptr %v443, align 1
  %v445 = fmul <8 x double> %v85, %v344
  %v446 = fadd <8 x double> %v445, %v368
  %v447 = fadd <8 x double> %v392, %v416
  %v448 = fmul <8 x double> splat (double 0xBFC0000000000000), %v447
  %v449 = fsub <8 x double> %v440, %v344
  %v450 = fmul <8 x double> %v448, %v449
  %v451 = fsub <8 x double> %v446, %v450
  %v452 = fmul <8 x double> %v448, %v442
  %v453 = fsub <8 x double> %v451, %v452
  %v454 = fsub <8 x double> %v85, %v448
  %v455 = fmul <8 x double> %v448, %v444
  %v456 = fsub <8 x double> %v454, %v455
  %v457 = fdiv <8 x double> %v453, %v456
  %v458 = fsub <8 x double> %v457, %v344
  %v459 = fmul <8 x double> %v85, %v458
  %v460 = extractelement <8 x double> %v459, i32 0
  store double %v460, ptr %v345, align 1
  %v461 = extractelement <8 x double> %v459, i32 1
  store double %v461, ptr %v346, align 1
  %v462 = extractelement <8 x double> %v459, i32 2
  store double %v462, ptr %v347, align 1
  %v463 = extractelement <8 x double> %v459, i32 3
  store double %v463, ptr %v348, align 1
  %v464 = extractelement <8 x double> %v459, i32 4
  store double %v464, ptr %v349, align 1
  %v465 = extractelement <8 x double> %v459, i32 5
  store double %v465, ptr %v350, align 1
  %v466 = extractelement <8 x double> %v459, i32 6
  store double %v466, ptr %v351, align 1
  %v467 = extractelement <8 x double> %v459, i32 7
  store double %v467, ptr %v352, align 1
  store <8 x double> %v457, ptr %v468
  store i64 0, ptr %v469
  br label %b470
b470:
  %v472 = load i64, ptr %v469
  %v473 = icmp sge i64 %v472, 15
  br i1 %v473, label %b471, label %b474
b474:
  %v475 = load <8 x double>, ptr %v468
  %v476 = mul i64 %v472, -64
  %v477 = getelementptr i8, ptr %v92, i64 %v476
  %v478 = getelementptr i8, ptr %v477, i64 896
  %v479 = load <8 x double>, ptr %v478, align 1
  %v480 = getelementptr i8, ptr %v90, i64 %v476
  %v481 = getelementptr i8, ptr %v480, i64 896
  %v482 = load <8 x double>, ptr %v481, align 1
  %v483 = fmul <8 x double> %v482, %v475
  %v484 = fsub <8 x double> %v479, %v483
  %v485 = mul i64 %v472, -8
  %v486 = getelementptr i8, ptr %v94, i64 %v485
  %v487 = getelementptr i8, ptr %v486, i64 112
  %v488 = getelementptr i8, ptr %v487, i64 2048
  %v489 = getelementptr i8, ptr %v487, i64 4096
  %v490 = getelementptr i8, ptr %v487, i64 6144
  %v491 = getelementptr i8, ptr %v487, i64 8192
  %v492 = getelementptr i8, ptr %v487, i64 10240
  %v493 = getelementptr i8, ptr %v487, i64 12288
  %v494 = getelementptr i8, ptr %v487, i64 14336
  %v495 = load double, ptr %v487, align 1
  %v496 = load double, ptr %v488, align 1
  %v497 = load double, ptr %v489, align 1
  %v498 = load double, ptr %v490, align 1
  %v499 = load double, ptr %v491, align 1
  %v500 = load double, ptr %v492, align 1
  %v501 = load double, ptr %v493, align 1
  %v502 = load double, ptr %v494, align 1
  %v503 = insertelement <8 x double> poison, double %v495, i32 0
  %v504 = insertelement <8 x double> %v503, double %v496, i32 1
  %v505 = insertelement <8 x double> %v504, double %v497, i32 2
  %v506 = insertelement <8 x double> %v505, double %v498, i32 3
  %v507 = insertelement <8 x double> %v506, double %v499, i32 4
  %v508 = insertelement <8 x double> %v507, double %v500, i32 5
  %v509 = insertelement <8 x double> %v508, double %v501, i32 6
  %v510 = insertelement <8 x double> %v509, double %v502, i32 7
  %v511 = getelementptr i8, ptr %v119, i64 %v485
  %v512 = getelementptr i8, ptr %v511, i64 112
  %v513 = fsub <8 x double> %v484, %v510
  %v514 = fmul <8 x double> %v85, %v513
  %v515 = getelementptr i8, ptr %v512, i64 2048
  %v516 = getelementptr i8, ptr %v512, i64 4096
  %v517 = getelementptr i8, ptr %v512, i64 6144
  %v518 = getelementptr i8, ptr %v512, i64 8192
  %v519 = getelementptr i8, ptr %v512, i64 10240
  %v520 = getelementptr i8, ptr %v512, i64 12288
  %v521 = getelementptr i8, ptr %v512, i64 14336
  %v522 = extractelement <8 x double> %v514, i32 0
  store double %v522, ptr %v512, align 1
  %v523 = extractelement <8 x double> %v514, i32 1
  store double %v523, ptr %v515, align 1
  %v524 = extractelement <8 x double> %v514, i32 2
  store double %v524, ptr %v516, align 1
  %v525 = extractelement <8 x double> %v514, i32 3
  store double %v525, ptr %v517, align 1
  %v526 = extractelement <8 x double> %v514, i32 4
  store double %v526, ptr %v518, align 1
  %v527 = extractelement <8 x double> %v514, i32 5
  store double %v527, ptr %v519, align 1
  %v528 = extractelement <8 x double> %v514, i32 6
  store double %v528, ptr %v520, align 1
  %v529 = extractelement <8 x double> %v514, i32 7
  store double %v529, ptr %v521, align 1
  store <8 x double> %v484, ptr %v468
  %v530 = add nsw i64 %v472, 1
  store i64 %v530, ptr %v469
  br label %b470
b471:
  %v531 = load <8 x double>, ptr %v468
  %v532 = add nsw i64 %v29, 1
  store i64 %v532, ptr %v26
  br label %b27
b28:
  %v533 = add nsw i64 %v22, 1
  store i64 %v533, ptr %v19
  br label %b20
b21:
  br label %b2
b2:
  %v534 = load i64, ptr %v0
  ret i64 %v534
b535:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
